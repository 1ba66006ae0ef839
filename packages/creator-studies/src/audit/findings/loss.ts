import { formatCount, formatPercent, formatSpan, plural } from "@counterplay/charts";
import { type Interval, rangeOf } from "@counterplay/statistics";
import { max, sum } from "d3-array";
import { emptyTrials } from "../advice.js";
import { formatLengths, payName } from "../format.js";
import type { Audit, AuditResult } from "../types.js";

/** A loss below this prints as 0.0%. */
export const NO_LOSS = 0.0005;
const SMALL_LOSS = 0.02;

/** The results under today's way of paying, which is the first. */
export function presentResults({ results, settings }: Audit): AuditResult[] {
  return results.filter(({ incentive }) => incentive === settings.incentives[0]);
}

/** The setting that findings on users and items look at, fixed beforehand: the longest list under today's pay. */
export function mainResult(audit: Audit): AuditResult {
  return presentResults(audit).at(-1) as AuditResult;
}

/** The loss under today's way of paying, over the list lengths. Null in a market with next to nothing relevant. */
export function headlineLoss(audit: Audit): Interval | null {
  if (audit.obstacle === "nothing-relevant") return null;
  return rangeOf(presentResults(audit).flatMap(({ settled }) => Object.values(settled.lost ?? {})));
}

const NOTHING = "nothing that creators can make is relevant to anyone";

/** Null unless some trials, and not all, had nothing to compete over. */
export function emptiness({ results, settings }: Audit): string | null {
  const empty = emptyTrials(results[0].settled.trials);
  if (empty === 0 || empty === settings.trials) return null;
  return `In ${formatCount(empty)} of ${plural(settings.trials, "trial")}, next to ${NOTHING}`;
}

export function costOfCompetition(audit: Audit): string {
  const { creators, incentives, k } = audit.settings;
  const lost = headlineLoss(audit);
  if (!lost) return `${emptiness(audit) ?? `Next to ${NOTHING}`}, so there is no loss to measure.`;
  const pay = payName(incentives[0]);
  const cost =
    lost.high < NO_LOSS
      ? "as much welfare as the best choice of items would give"
      : `${formatSpan(lost)} less welfare than the best choice of items would give`;
  const margin = max(presentResults(audit), ({ settled }) => settled.margin) ?? 0;
  const chance = margin < NO_LOSS ? "" : `, give or take ${formatPercent(margin)} by chance`;
  const result = `users get ${cost}, at ${formatLengths(k)}${chance}.`;
  if (creators === 1) return `A lone creator has no competitor. Once she has settled under ${pay}, ${result}`;
  const size = lost.high < NO_LOSS ? "nothing" : lost.high < SMALL_LOSS ? "little" : null;
  const verdict = size ? `Among the items that exist, competition costs users ${size}. ` : "";
  return `${verdict}Once ${formatCount(creators)} competing creators have settled under ${pay}, ${result}`;
}

export function lossToday(audit: Audit): string[] {
  const ends = presentResults(audit).flatMap(({ today }) => Object.values(today?.lost ?? {}));
  if (ends.length === 0) return [];
  const lost = rangeOf(ends);
  const size = lost.high < NO_LOSS ? "nothing" : formatSpan(lost);
  return [`Today, which is taken to mean that each creator makes her most popular item, users lose ${size}.`];
}

export function restlessness({ results, settings }: Audit): string[] {
  const cycling = sum(results, ({ settled }) => settled.cycling);
  if (cycling === 0) return [];
  const gap = max(results, ({ settled }) => settled.gap) as number;
  return [
    `In ${formatCount(cycling)} of ${plural(results.length * settings.trials, "run")}, creators kept changing items ` +
      "and reached no pure equilibrium. Those figures are averages over no-regret play, in which keeping to one item " +
      `would gain a creator at most ${formatPercent(gap)} of the mean pay.`,
  ];
}

import { formatList, formatPercent, formatSpan } from "@counterplay/charts";
import { type Ranking, rankPay } from "../advice.js";
import { NEGLIGIBLE, settledSettings } from "../compare.js";
import { formatLengths, payName } from "../format.js";
import type { Advice, Audit, Obstacle } from "../types.js";

type Rival = Ranking["rivals"][number];

/** What to do about pay, or why the audit cannot say. */
export function payAdvice(audit: Audit): string {
  if (audit.advice) return advised(audit.advice, audit);
  const { threshold, scale, incentives } = audit.settings;
  const checkScale = audit.model.kind === "ratings" ? ". Check the top of the scale" : "";
  const askMore = threshold === null ? checkScale : ". A higher threshold, or graded relevance, would ask more";
  const reasons: Record<Obstacle, () => string> = {
    "too-little-data": () => "there are too few ratings to learn from",
    "nothing-relevant": () =>
      threshold === null
        ? `nearly all predicted ratings are at or below ${scale.min}, the bottom of the scale. Set the scale to their range`
        : `hardly any predicted rating in the catalogues reaches ${threshold}. Lower the threshold, or give creators more items`,
    "all-served": () => `nearly every user already gets a fully relevant item, however creators are paid${askMore}`,
    "one-incentive": () => `only ${payName(incentives[0])} was tried`,
    "one-trial": () => "one trial cannot tell a difference from chance. Run several",
    "too-small": () => closestCall(audit),
    unclear: () => closestCall(audit),
    "depends-on-k": () => "the best way differs from one list length to another. Audit your own K alone",
    "depends-on-content": () =>
      `${payName(decidingRival(audit).leader)} is best among the items that exist, but not if creators can make anything`,
  };
  return `No way of paying is advised: ${reasons[audit.obstacle as Obstacle]()}.`;
}

function advised({ incentive, over, gain }: Advice, { settings }: Audit): string {
  const { k, incentives, trials } = settings;
  const where = `${k.length > 1 ? "averaged over" : "at"} ${formatLengths(k)}`;
  const span = formatSpan(gain);
  const interval = span.includes(" to ") ? ` (${span}, from ${trials} trials)` : "";
  return (
    `${incentive === incentives[0] ? "Keep" : "Use"} ${payName(incentive)}: once creators have settled, it gives users ` +
    `${formatPercent(gain.mean)} more welfare than ${payName(over)}${interval}, ${where}.`
  );
}

/** The comparison that stands in the way of advice. */
function decidingRival({ results, settings }: Audit): { leader: string; rival: Rival; others: Rival[] } {
  const { leader, rivals } = rankPay(settledSettings(results));
  const byGain = rivals.toSorted((first, second) => first.mean - second.mean);
  const rival = leader === settings.incentives[0] ? (byGain.find(({ matters }) => !matters) ?? byGain[0]) : rivals[0];
  return { leader, rival, others: rivals.filter((other) => other !== rival) };
}

function closestCall(audit: Audit): string {
  const { leader, rival } = decidingRival(audit);
  return against(leader, rival);
}

/** How the leading way of paying fares against those that the advice does not mention. */
export function payComparisons(audit: Audit): string[] {
  if (audit.obstacle && !["too-small", "unclear"].includes(audit.obstacle)) return [];
  const { leader, others } = decidingRival(audit);
  const close = others.filter(isNegligible).map(({ incentive }) => payName(incentive));
  const sentences = others.filter((rival) => !isNegligible(rival)).map((rival) => against(leader, rival));
  if (close.length > 0) sentences.push(`${payName(leader)} differs too little to matter from ${formatList(close)}`);
  return sentences.map((sentence) => `With settled creators, ${sentence}.`);
}

function isNegligible({ matters, clear, low, high }: Rival): boolean {
  return !matters && (clear || Math.max(high, -low) < NEGLIGIBLE);
}

function against(leader: string, { incentive, mean, low, high, clear, matters }: Rival): string {
  const [ours, theirs] = [payName(leader), payName(incentive)];
  if (matters) return `${ours} gives users ${formatPercent(mean)} more welfare than ${theirs}`;
  const bar = formatPercent(NEGLIGIBLE);
  if (clear)
    return `${ours} gives users more welfare than ${theirs}, but by under ${bar}, which is too little to matter`;
  const atMost = Math.max(high, -low);
  if (atMost < NEGLIGIBLE) return `there is no difference that matters between ${ours} and ${theirs}`;
  return `there is no clear difference between ${ours} and ${theirs}. More trials could still show one of up to ${formatPercent(atMost)}`;
}

import { formatCount, formatPercent } from "@counterplay/charts";
import { greatest } from "d3-array";
import { payName } from "../format.js";
import type { Audit, AuditResult, Incomes } from "../types.js";
import { mainResult, presentResults } from "./loss.js";

/** Incomes count as less even when the top share is this many times today's. */
const LESS_EVEN = 1.25;

/** Today's incomes beside the advised ones or, with no change advised, the least even, at the K where they differ most. */
export function creatorsWhoPay(audit: Audit): string[] {
  const { results, settings, advice } = audit;
  if (settings.creators === 1) return [];
  const present = presentResults(audit);
  const todayAt = (k: number): AuditResult => present[settings.k.indexOf(k)];
  const rise = ({ k, settled }: AuditResult): number =>
    settled.incomes.topShare / (todayAt(k).settled.incomes.topShare || 1);
  const others = results.filter((result) => !present.includes(result));
  const advised = others.filter(({ incentive }) => incentive === advice?.incentive);
  const other = greatest(advised.length > 0 ? advised : others, rise);
  const isLessEven = other !== undefined && rise(other) >= LESS_EVEN;
  if (!other || !(isLessEven || advised.length > 0)) {
    const { k, incentive, settled } = mainResult(audit);
    return [`At K = ${k} under ${payName(incentive)}, ${describeIncomes(settled.incomes)}.`];
  }
  const { k, incentive, settled } = other;
  return [
    `${isLessEven ? `Incomes are less even under ${payName(incentive)}. At K = ${k}` : `At K = ${k} under ${payName(incentive)}`}, ` +
      `${describeIncomes(settled.incomes)}. Under ${payName(settings.incentives[0])}, ` +
      `${describeIncomes(todayAt(k).settled.incomes)}.`,
  ];
}

function describeIncomes({ creators, topShare, spread, widestSpread, earningNothing }: Incomes): string {
  if (earningNothing === creators) return "no creator earns anything";
  const top = `the best-paid creator takes ${formatPercent(topShare)} of the budget`;
  if (spread !== null) {
    const times = formatSpread(spread);
    const extreme =
      widestSpread === null
        ? " (who in some trials earns nothing)"
        : widestSpread > 2 * spread && ` (${formatSpread(widestSpread)} times in one trial)`;
    return `${top}, ${times === "1.0" ? "the same as" : `${times} times as much as`} the worst-paid${extreme || ""}`;
  }
  const unpaid = Math.max(1, Math.round(earningNothing));
  return `${top}, and about ${formatCount(unpaid)} of the ${formatCount(creators)} ${unpaid === 1 ? "earns" : "earn"} nothing`;
}

export function formatSpread(spread: number): string {
  return spread < 10 ? spread.toFixed(1) : formatCount(Math.round(spread));
}

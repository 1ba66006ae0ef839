import { formatCount, formatPercent } from "@counterplay/charts";
import { average } from "@counterplay/statistics";
import { greatest } from "d3-array";
import { NEGLIGIBLE } from "../compare.js";
import { payName, relevanceWords } from "../format.js";
import type { Audit, AuditResult, Fifth, Incomes } from "../types.js";
import { presentResults } from "./loss.js";

export const FIFTH_NAMES = ["hardest", "second", "middle", "fourth", "easiest"];
/** Incomes count as less even when the top share is this many times today's. */
const LESS_EVEN = 1.25;

/** The setting that findings on users and items look at, fixed beforehand: the longest list under today's pay. */
export function mainResult(audit: Audit): AuditResult {
  return presentResults(audit).at(-1) as AuditResult;
}

const shortfallOf = ({ atOptimum, settled }: Fifth): number => atOptimum - settled;

export function usersWhoLose(audit: Audit): string[] {
  const { k, incentive, settled } = mainResult(audit);
  const { fifths } = settled;
  if (!fifths[0]?.shortfall) return [];
  const losers = fifths.filter((fifth) => (fifth.shortfall?.low ?? 0) > 0 && shortfallOf(fifth) >= NEGLIGIBLE);
  const worst = greatest(losers, shortfallOf);
  const where = `at K = ${k} under ${payName(incentive)}`;
  if (!worst) return [`No fifth of the users clearly loses relevance ${where}.`];

  const { measure, format } = relevanceWords(audit.settings);
  const place = fifths.indexOf(worst);
  const who =
    place === 0 ? "fifth of users who are hardest to serve" : `${FIFTH_NAMES[place]} fifth, from the hardest to serve,`;
  const rest = fifths.filter((fifth) => fifth !== worst);
  const restLoss = average(rest.map(shortfallOf));
  const others =
    restLoss < NEGLIGIBLE
      ? "The rest lose almost nothing."
      : `For the rest it is ${format(average(rest.map((fifth) => fifth.settled)))} against ${format(average(rest.map((fifth) => fifth.atOptimum)))}.`;
  const helped = advisedResult(audit, k)?.settled.fifths[place].settled;
  const remedy =
    helped === undefined || format(helped) === format(worst.settled)
      ? ""
      : ` Under ${payName(audit.advice?.incentive as string)}, that fifth's figure is ${format(helped)}.`;
  return [
    `The ${who} lose most. Among them, ${measure} is ${format(worst.settled)}, against ` +
      `${format(worst.atOptimum)} with the best choice of items, ${where}. ${others}${remedy}`,
  ];
}

function advisedResult({ advice, results }: Audit, k: number): AuditResult | undefined {
  return results.find((result) => result.k === k && result.incentive === advice?.incentive);
}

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

function describeIncomes({ shares, topShare, spread, widestSpread, earningNothing }: Incomes): string {
  if (earningNothing === shares.length) return "no creator earns anything";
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
  return `${top}, and about ${formatCount(unpaid)} of the ${formatCount(shares.length)} ${unpaid === 1 ? "earns" : "earn"} nothing`;
}

export function formatSpread(spread: number): string {
  return spread < 10 ? spread.toFixed(1) : formatCount(Math.round(spread));
}

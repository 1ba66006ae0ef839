import { formatList, formatPercent } from "@counterplay/charts";
import { quote } from "@counterplay/checks";
import { average } from "@counterplay/statistics";
import { greatest, least } from "d3-array";
import { NEGLIGIBLE } from "../compare.js";
import { formatSmallShare, payName, relevanceWords } from "../format.js";
import type { Audit, AuditResult, UserGroup } from "../types.js";
import { mainResult } from "./loss.js";

export const FIFTH_NAMES = ["hardest", "second", "middle", "fourth", "easiest"];
const FEWEST_IN_A_GROUP = 10;

const shortfallOf = ({ atOptimum, settled }: UserGroup): number => atOptimum - settled;

const clearlyLoses = (group: UserGroup): boolean => (group.shortfall?.low ?? 0) > 0 && shortfallOf(group) >= NEGLIGIBLE;

export function usersWhoLose(audit: Audit): string[] {
  const { k, incentive, settled } = mainResult(audit);
  const { fifths } = settled;
  if (!fifths[0]?.shortfall) return [];
  const worst = greatest(fifths.filter(clearlyLoses), shortfallOf);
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

/** The segment or group of tastes that clearly loses most or, if none does, the one that is served worst. */
export function groupWhoLoses(audit: Audit): string[] {
  const { segments } = mainResult(audit).settled;
  const large = segments.filter(({ share }) => share * audit.settings.sampledUsers >= FEWEST_IN_A_GROUP);
  const loser = greatest(large.filter(clearlyLoses), shortfallOf);
  const worst = loser ?? least(large, ({ settled }) => settled);
  const { measure, format } = relevanceWords(audit.settings);
  if (!worst || large.every(({ settled }) => format(settled) === format(large[0].settled) && !loser)) return [];
  const share = `${formatPercent(worst.share)} of users`;
  const [kind, who] = audit.data.segments
    ? ["segment", `${quote(worst.name)}, with ${share}`]
    : ["group of tastes", `the ${share} who like ${worst.name}`];
  const figures = loser
    ? `${format(worst.settled)}, against ${format(worst.atOptimum)} with the best choice of items`
    : `${format(worst.settled)}, and competition is not clearly the cause`;
  return [`The ${kind} that ${loser ? "loses most" : "is served worst"} is ${who}. There, ${measure} is ${figures}.`];
}

/** Today's loss, and the creators whose change would help users most. */
export function whoCouldHelp(audit: Audit): string[] {
  const { k, incentive, today } = mainResult(audit);
  if (!today) return [];
  const [best] = today.moves;
  if (!best) return [`At K = ${k}, no creator could help users by changing from her most popular item.`];
  const others = today.moves.slice(1, 3).map(({ creator }) => creator);
  return [
    `At K = ${k}, the one change that would help users most is for ${best.creator} to make something like ${best.to} ` +
      `instead of ${best.from}. It adds ${formatSmallShare(best.gain)} to welfare, and ${payName(incentive)} would ` +
      `${best.payChange < 0 ? "punish" : "reward"} it.${others.length > 0 ? ` Next: ${formatList(others)}.` : ""}`,
  ];
}

function advisedResult({ advice, results }: Audit, k: number): AuditResult | undefined {
  return results.find((result) => result.k === k && result.incentive === advice?.incentive);
}

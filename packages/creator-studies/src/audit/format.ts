import { formatList, formatPercent, formatScore } from "@counterplay/charts";
import { isPolicyName, parsePolicyName } from "@counterplay/creator-markets";
import type { AuditResult, AuditSettings } from "./types.js";

export function settingName({ k, incentive }: AuditResult): string {
  return `K = ${k}, ${incentive}`;
}

/** For a table or a legend, where a mix is called a policy. */
export function shortName(incentive: string, { incentives }: Pick<AuditSettings, "incentives">): string {
  const policies = incentives.filter(isPolicyName);
  if (!isPolicyName(incentive)) return incentive;
  return policies.length > 1 ? `policy ${policies.indexOf(incentive) + 1}` : "policy";
}

export function payName(incentive: string): string {
  if (isPolicyName(incentive)) {
    const { mix, bonus } = parsePolicyName(incentive);
    const parts = Object.entries(mix).filter(([, share]) => share > 0);
    const shares = parts.map(([name, share]) => `${formatSmallShare(share)} ${name}`);
    const pay = parts.length === 1 ? payName(parts[0][0]) : `a mix of ${formatList(shares)} pay`;
    return bonus
      ? `${pay} with a bonus (×${bonus.factor} for the worst-served ${formatSmallShare(bonus.users)} of users)`
      : pay;
  }
  return incentive === "backward" ? "backward rewarding" : `${incentive} pay`;
}

export function formatLengths(lengths: readonly number[]): string {
  return `K = ${formatList(lengths.map(String))}`;
}

/** How to speak of the relevance of a user's best item. */
export function relevanceWords({ threshold }: AuditSettings): { measure: string; format: (value: number) => string } {
  return threshold === null
    ? { measure: "the relevance of a user's best item", format: formatScore }
    : { measure: "the share of users who see something relevant", format: formatPercent };
}

/** False for creators who only ever pick at random. */
export function learns({ learner, exploration, learningRate }: AuditSettings): boolean {
  const isRandom = (name: string): boolean =>
    name === "uniform" || (name === "exp3" && exploration === 1) || (name !== "best-response" && learningRate === 0);
  return !learner.split(",").every((name) => isRandom(name.trim()));
}

/** Two significant digits, for shares that may be far below 0.1%. */
export function formatSmallShare(share: number): string {
  return `${(100 * share).toLocaleString("en-US", { maximumSignificantDigits: 2 })}%`;
}

import type { AuditResult, AuditSettings, Interval } from "./types.js";

export function formatScore(value: number): string {
  return value.toFixed(3);
}

export function formatPercent(share: number): string {
  // Adding 0 keeps a tiny loss from showing as -0.0%.
  return `${(Number((100 * share).toFixed(1)) + 0).toFixed(1)}%`;
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** Such as "1 creator" and "1,000 creators". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as "0.5% to 0.8%". Ends that print alike are shown once. */
export function formatSpan({ low, high }: Interval, format = formatPercent): string {
  return [...new Set([low, high].map((end) => format(end)))].join(" to ");
}

/** Ends that print alike are shown once. */
export function formatInterval({ low, high }: Interval, format = formatScore): string {
  return format(low) === format(high) ? format(low) : `${format(low)}–${format(high)}`;
}

export function settingName({ k, incentive }: AuditResult): string {
  return `K = ${k}, ${incentive}`;
}

export function payName(incentive: string): string {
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

export function formatList(parts: readonly string[]): string {
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : parts.join("");
}

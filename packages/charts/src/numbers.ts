interface Ends {
  readonly low: number;
  readonly high: number;
}

export function formatScore(value: number): string {
  return value.toFixed(3);
}

export function formatPercent(share: number): string {
  // Adding 0 keeps a tiny loss from showing as -0.0%.
  return `${(Number((100 * share).toFixed(1)) + 0).toFixed(1)}%`;
}

/** With no more digits than it needs, for an axis. */
export function percentTick(share: number): string {
  return `${Number((100 * share).toFixed(3))}%`;
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** Three significant digits, or the whole number if it has more. */
export function formatAmount(value: number): string {
  if (Math.abs(value) >= 1e9) return value.toExponential(1);
  if (Math.abs(value) < 1e-6) return "0";
  return Math.abs(value) >= 99.95 ? formatCount(Math.round(value)) : value.toPrecision(3);
}

/** Such as "1 creator" and "1,000 creators". */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** For a table. Ends that print alike are shown once. */
export function formatInterval({ low, high }: Ends, format = formatScore, between = "–"): string {
  return [...new Set([format(low), format(high)])].join(between);
}

/** For a sentence, such as "0.5% to 0.8%". */
export function formatSpan(ends: Ends): string {
  return formatInterval(ends, formatPercent, " to ");
}

export function formatList(parts: readonly string[]): string {
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : parts.join("");
}

import { average, type Difference, pairedInterval } from "@counterplay/statistics";
import { groups, range } from "d3-array";
import type { AuditResult, SettledScore } from "./types.js";

/** A change below this share of the figure that it changes is too small to matter. */
export const NEGLIGIBLE = 0.005;

interface Score {
  readonly welfare: number;
  /** Not kept for new content. */
  readonly bestRelevance?: number;
}

/** One list length under one way of paying, trial by trial. */
export interface Setting<Trial extends Score = Score> {
  readonly k: number;
  readonly incentive: string;
  readonly trials: readonly Trial[];
}

/** Settings that are pooled in a comparison: one way of paying at every K, or one K under every way of paying. */
export type Pool = readonly Setting[];
type Comparison = Difference & { readonly before: number; readonly after: number };

export function settledSettings(results: readonly AuditResult[]): Setting<SettledScore>[] {
  return results.map(({ k, incentive, settled }) => ({ k, incentive, trials: settled.trials }));
}

/** Empty if new content was not played. */
export function contentSettingsOf(results: readonly AuditResult[]): Setting[] {
  return results.flatMap(({ k, incentive, newContent }) =>
    newContent ? { k, incentive, trials: newContent.trials } : [],
  );
}

export function poolsBy<One extends Setting>(key: "incentive" | "k", settings: readonly One[]): One[][] {
  return groups(settings, (setting) => setting[key]).map(([, pool]) => pool);
}

/** For Bonferroni's rule. The results pick the leading way of paying, so every pair of ways counts. */
export function comparisonCount(settings: Pool): number {
  const [pays, lengths] = [poolsBy("incentive", settings).length, poolsBy("k", settings).length];
  return Math.max(1, (pays * (pays - 1)) / 2 + Math.min(1, lengths - 1));
}

/** Each pool's mean score, and the interval for their difference. A pool counts once in each trial. */
export function compare(from: Pool, to: Pool, score: keyof Score, comparisons: number): Comparison {
  const [before, after] = [from, to].map((pool) =>
    range(pool[0].trials.length).map((trial) => average(pool.map(({ trials }) => trials[trial][score] as number))),
  );
  const differences = after.map((value, trial) => value - before[trial]);
  return { before: average(before), after: average(after), ...pairedInterval(differences, comparisons) };
}

/** A difference in welfare, as a share of the welfare that it is added to. */
export interface Gain extends Difference {
  /** It is clear, and large enough to matter. */
  readonly matters: boolean;
}

export function welfareGain(from: Pool, to: Pool, comparisons: number): Gain {
  const { before, after, mean, low, high, clear } = compare(from, to, "welfare", comparisons);
  const base = before || after || 1;
  return { mean: mean / base, low: low / base, high: high / base, clear, matters: clear && mean >= NEGLIGIBLE * base };
}

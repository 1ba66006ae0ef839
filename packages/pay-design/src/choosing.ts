import type { Progress } from "@counterplay/runner";
import { average } from "@counterplay/statistics";
import { greatest } from "d3-array";
import { payMoved, type Start } from "./pay-moved.js";
import { TUNINGS, type Tuning } from "./reweighting.js";
import { type Candidate, frontierOf, searchPolicies } from "./search.js";
import type { Change, Result } from "./tasks.js";
import type { DesignSettings } from "./types.js";

export const CHOOSING_STEPS = 4;

/** For each change, its result in each of some trials. */
export type Player = (changes: readonly Change[], progress: Progress) => Promise<Result[][]>;

/** What the trials that choose put forward, to be measured in the others. */
export interface Choice {
  readonly tried: number;
  readonly frontier: readonly Candidate[];
  /** The last of those within the limit. */
  readonly chosen?: Candidate;
  readonly rivals: { readonly withinLimit?: Tuning; readonly best: Tuning };
}

export function meanOf(results: readonly Result[], figure: "welfare" | "payMoved"): number {
  return average(results.map((result) => result[figure] as number));
}

export async function choose(
  settings: DesignSettings,
  starts: readonly Start[],
  play: Player,
  progressOf: (step: number) => Progress,
): Promise<Choice> {
  const [unchanged, ...tuned] = await play([null, ...TUNINGS], progressOf(0));
  const usual = meanOf(unchanged, "welfare");
  const candidates = await searchPolicies(settings, {
    payMoved: (policy) => payMoved(policy, starts),
    async gains(policies, step) {
      const results = await play(policies, progressOf(1 + step));
      return results.map((trials) => trials.map(({ welfare }, trial) => (welfare - unchanged[trial].welfare) / usual));
    },
  });
  const frontier = frontierOf(candidates);
  function bestTuning(limit: number): Tuning | undefined {
    const allowed = TUNINGS.filter((_, index) => meanOf(tuned[index], "payMoved") <= limit);
    return greatest(allowed, (tuning) => meanOf(tuned[TUNINGS.indexOf(tuning)], "welfare"));
  }
  return {
    tried: candidates.length,
    frontier,
    chosen: frontier.findLast((candidate) => candidate.payMoved <= settings.maxMoved),
    rivals: { withinLimit: bestTuning(settings.maxMoved), best: bestTuning(Infinity) as Tuning },
  };
}

import { type Policy, policyName } from "@counterplay/creator-studies";
import { NEGLIGIBLE } from "@counterplay/creator-studies/parts";
import type { Progress } from "@counterplay/runner";
import { type Choice, meanOf, type Player } from "./choosing.js";
import { gainOverUsers } from "./gains.js";
import type { Tuning } from "./reweighting.js";
import type { Change, Result } from "./tasks.js";
import type { Design, FrontierPoint, Gain, Reweighting } from "./types.js";

export interface Measured extends Pick<Design, "frontier" | "recommended" | "reweighting"> {
  /** The recommended policy, with each trial's result without it and with it. */
  readonly change?: { readonly policy: Policy; readonly before: readonly Result[]; readonly after: readonly Result[] };
}

/** Plays what was chosen again, for the held-out users. The choice stands only if its gain is clear and matters there. */
export async function measure(
  { frontier, chosen, rivals }: Choice,
  current: string,
  play: Player,
  progress: Progress,
): Promise<Measured> {
  const changes: Change[] = [
    ...new Set([null, ...frontier.map(({ policy }) => policy), rivals.best, rivals.withinLimit ?? null]),
  ];
  const results = await play(changes, progress);
  const resultsOf = (change: Change): Result[] => results[changes.indexOf(change)];
  const heldOut = (change: Change): Float64Array[] => resultsOf(change).map((result) => result.heldOut as Float64Array);
  const gainOf = (change: Change): Gain => gainOverUsers(heldOut(null), heldOut(change));
  const rivalAt = (tuning: Tuning): Reweighting => ({
    ...tuning,
    gain: gainOf(tuning),
    payMoved: meanOf(resultsOf(tuning), "payMoved"),
  });
  const points = frontier.map(({ policy, payMoved }) => pointOf(policy, gainOf(policy), payMoved));
  const measured = {
    frontier: [pointOf({ current, mix: { [current]: 1 } }, gainOf(null), 0), ...points],
    recommended: null,
    reweighting: { withinLimit: rivals.withinLimit ? rivalAt(rivals.withinLimit) : null, best: rivalAt(rivals.best) },
  };
  if (!chosen) return measured;
  const recommended = points[frontier.indexOf(chosen)];
  if (recommended.gain.low <= 0 || recommended.gain.mean < NEGLIGIBLE) return measured;
  return {
    ...measured,
    recommended,
    change: { policy: chosen.policy, before: resultsOf(null), after: resultsOf(chosen.policy) },
  };
}

function pointOf(policy: Policy, gain: Gain, payMoved: number): FrontierPoint {
  return { mix: policy.mix, bonus: policy.bonus ?? null, name: policyName(policy), gain, payMoved };
}

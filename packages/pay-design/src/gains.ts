import { average, pairedInterval } from "@counterplay/statistics";
import type { Gain } from "./types.js";

/** From each trial's figure without a change and with it. */
export function gainOverTrials(before: readonly number[], after: readonly number[]): Gain {
  const { mean, high } = pairedInterval(after.map((value, trial) => value - before[trial]));
  return around(mean, high - mean, average(before));
}

/** From each trial's figure for each user. The interval covers the chance in the trials and in the choice of users. */
export function gainOverUsers(before: readonly Float64Array[], after: readonly Float64Array[]): Gain {
  const differences = after.map((users, trial) => Array.from(users, (value, user) => value - before[trial][user]));
  const byTrial = pairedInterval(differences.map(average));
  const byUser = pairedInterval(differences[0].map((_, user) => average(differences.map((users) => users[user]))));
  const margin = Math.hypot(byTrial.high - byTrial.mean, byUser.high - byUser.mean);
  return around(byTrial.mean, margin, average(before.map((users) => average(Array.from(users)))));
}

function around(mean: number, margin: number, base: number): Gain {
  const share = (amount: number): number => amount / (base || 1);
  return { mean: share(mean), low: share(mean - margin), high: share(mean + margin) };
}

import { HOUR, MINUTE } from "@counterplay/calendar";
import type { Readings } from "./readings.js";
import { mayRepeat } from "./repeats.js";

/** Two facilities in random order change places at half of all readings, or fewer if one reports less often. */
export const OFTEN = 0.25;

/** The readings that give another count for the same moment as the one before. */
export function findClashes({ times, offsets, values }: Readings): number[] {
  const clashes: number[] = [];
  for (let at = 1; at < times.length; at++) {
    if (times[at] !== times[at - 1] || !Object.is(offsets[at], offsets[at - 1])) continue;
    if (Math.abs(values[at] - values[at - 1]) > 0 && !mayRepeat(times[at])) clashes.push(at);
  }
  return clashes;
}

/** The readings that come in a burst with the one before, as when several sensors are polled in turn. */
export function closePairs(times: Float64Array): number[] {
  const sampled: number[] = [];
  // Irregular steps keep the sample from falling in with the rhythm of the readings.
  for (let at = 1; at < times.length; at += 1 + Math.floor(((sampled.length * 0.618) % 1) * (times.length / 2000))) {
    if (times[at] > times[at - 1]) sampled.push(times[at] - times[at - 1]);
  }
  const longGap = sampled.sort((a, b) => a - b)[Math.floor(0.95 * sampled.length)] ?? 0;
  const limit = Math.min(2 * MINUTE, longGap / 5);
  const pairs: number[] = [];
  for (let at = 1; at < times.length; at++) if (times[at] - times[at - 1] <= limit) pairs.push(at);
  return pairs;
}

/** Whether the labels alternate, each at a steady pace of its own. The weather does neither. */
export function takesTurns(times: Float64Array, labelAt: (at: number) => number): boolean {
  return shareOfChanges(times.length, labelAt) >= 0.7 && eachKeepsPace(times, labelAt);
}

export function eachKeepsPace(times: Float64Array, labelAt: (at: number) => number): boolean {
  const lastSeen: number[] = [];
  const gaps: number[] = [];
  for (let at = 0; at < times.length; at++) {
    const label = labelAt(at);
    if (lastSeen[label] !== undefined) gaps.push(times[at] - lastSeen[label]);
    lastSeen[label] = times[at];
  }
  return gaps.length >= 20 && isSteady(gaps, 6 * HOUR);
}

/** Totals of a period are stamped on round minutes, even where some periods have no row. */
export function isRound(time: number): boolean {
  return time % (5 * MINUTE) === 0;
}

/** Whether most of the gaps are close to the usual one, which is at most `longest`. */
export function isSteady(gaps: readonly number[], longest = Number.POSITIVE_INFINITY): boolean {
  const usual = Float64Array.from(gaps).sort()[gaps.length >> 1];
  return usual <= longest && gaps.filter((gap) => Math.abs(gap - usual) < usual / 4).length > 0.7 * gaps.length;
}

export function shareOfChanges(count: number, labelAt: (at: number) => number): number {
  let changes = 0;
  for (let at = 1; at < count; at++) if (labelAt(at) !== labelAt(at - 1)) changes++;
  return changes / count;
}

/** Whether the labels keep changing, and counts follow on from their own label's last far better than from others. */
export function jumpsWithLabel({ times, values }: Readings, labelAt: (at: number) => number): boolean {
  if (times.length < 40 || !readsOften(times) || shareOfChanges(times.length, labelAt) < OFTEN) return false;
  const lastValue: number[] = [];
  let [fromAny, fromOwn] = [0, 0];
  for (let at = 0; at < times.length; at++) {
    const own = Math.abs(values[at] - lastValue[labelAt(at)]);
    const any = Math.abs(values[at] - values[at - 1]);
    if (own + any >= 0) [fromAny, fromOwn] = [fromAny + any, fromOwn + own];
    lastValue[labelAt(at)] = values[at];
  }
  return fromAny > 2 * fromOwn;
}

/** Labels such as "Monday" or "lunch" change with every reading only when readings are hours apart. */
export function readsOften(times: Float64Array): boolean {
  let soon = 0;
  for (let at = 1; at < times.length; at++) if (times[at] - times[at - 1] < HOUR) soon++;
  return 2 * soon > times.length;
}

import { dateOf, dayAt } from "@counterplay/calendar";
import type { Phrase } from "@counterplay/checks";
import { counted } from "@counterplay/tables";
import type { CollectedRows } from "./collect-rows.js";

const LONG_GAP_DAYS = 30;
const FAR_DAYS = 180;
const VERY_FAR_DAYS = 5 * 365;

/**
 * Leaves out readings at either end that lie far from the rest, as a mistyped year or a reset clock gives. `order`
 * lists the readings by time. A facility that reopens is kept, since it brings whole days of readings.
 */
export function withoutStrays(
  order: readonly number[],
  { times, lines }: CollectedRows,
  notes: Phrase[],
): readonly number[] {
  const day = (at: number): number => dayAt(times[order[at]]);
  const breaks: number[] = [];
  let days = 1;
  for (let at = 1; at < order.length; at++) {
    const gap = day(at) - day(at - 1);
    if (gap > 0) days++;
    if (gap > LONG_GAP_DAYS) breaks.push(at);
  }
  const cutsOff = (at: number, count: number): boolean => {
    const gap = day(at) - day(at - 1);
    if (gap > VERY_FAR_DAYS) return count <= Math.max(1, order.length / 20) && 2 * count < order.length;
    return count <= Math.max(gap > FAR_DAYS ? 1 : 0, order.length / days / 4) && 10 * count < order.length;
  };
  const start = breaks.findLast((at) => cutsOff(at, at)) ?? 0;
  const end = breaks.find((at) => cutsOff(at, order.length - at)) ?? order.length;
  const pause = breaks.findLast((at) => at > start && at < end);
  if (pause)
    notes.push(
      `No readings lie between ${dateOf(day(pause - 1))} and ${dateOf(day(pause))} (line ${lines[order[pause]]}).`,
    );
  const strays = order.length - (end - start);
  if (strays === 0) return order;
  const at = start > 0 ? 0 : end;
  const example = `${dateOf(day(at))} on line ${lines[order[at]]}`;
  notes.push(`Left out ${counted(strays, "reading")} dated far from all others, such as ${example}.`);
  return order.slice(start, end);
}

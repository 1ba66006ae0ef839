import { DAY, dayAt, HOUR } from "@counterplay/calendar";
import { InputError, mention, type Phrase, phrase } from "@counterplay/checks";
import { positionOf, question } from "@counterplay/tables";
import { isVisitLog } from "./event-log.js";
import type { CountsPlan } from "./plan.js";
import type { Readings } from "./readings.js";

/** Fewer readings than this can show any pattern by chance. */
const FEWEST_TO_JUDGE = 50;
const FEWEST_RISES = 50;
/** A short morning may well grow busier from each reading to the next. */
const FEWEST_RISES_A_DAY = 6;
/** A total grows by uneven amounts, where a steady ramp does not. */
const FEWEST_SIZES_OF_RISE = 5;

/** Stops at readings that parse well, but are plainly not a count for each time of day. */
export function refuseMisreadings(readings: Readings): void {
  if (readings.times.length < FEWEST_TO_JUDGE) return;
  const place = { file: readings.name };
  if (lacksAfternoons(readings)) {
    const remedy = "Add those, or write 13:00 for 1 PM.";
    throw new InputError(`The times go from 12 o'clock on to 1 with no AM or PM. ${remedy}`, place);
  }
  if (!readings.isLog && isVisitLog(readings)) {
    const problem = "Every count is 1 and many times repeat, as if each row were a visit.";
    throw question(phrase`${problem} Add them up with ${mention("aggregate", "sum")}.`, ["sum"], place);
  }
}

/** Whether the times are on a twelve-hour clock, so that afternoons would be read as nights. */
function lacksAfternoons({ times, lines }: Readings): boolean {
  const hourOf = (time: number): number => Math.floor((time % DAY) / HOUR);
  if (times.some((time) => hourOf(time) < 1 || hourOf(time) > 12)) return false;
  const hours = new Set(times.map(hourOf));
  if (!hours.has(12) || !hours.has(1)) return false;
  // Either the hours have a hole where the place is shut, or 1 o'clock stands next to 12 in the file.
  const firstOne = times.findIndex((time) => hourOf(time) === 1);
  const followsNoon = (time: number, at: number): boolean =>
    dayAt(time) === dayAt(times[firstOne]) && hourOf(time) === 12 && Math.abs(lines[at] - lines[firstOne]) === 1;
  return hours.size < 12 || times.some(followsNoon);
}

/** Stops at a count that is a running total. If the user chose the column, it gets a note instead. */
export function checkRunningTotal(
  readings: Readings,
  { options, table, values, departures }: CountsPlan,
  notes: Phrase[],
): void {
  const sign = signOfTotal(readings);
  if (sign === undefined) return;
  const problem = `The count ${sign}, as if it were a running total. If so, subtract from each reading the one before it.`;
  const remedy = phrase`If not, name its column with ${mention("value")}.`;
  if (departures !== undefined) throw new InputError(problem, table);
  if (options.value === undefined) throw question(phrase`${problem} ${remedy}`, [positionOf(values[0].column)], table);
  notes.push(problem);
}

function signOfTotal({ times, values, lines }: Readings): string | undefined {
  const sizes = new Set<number>();
  let [rises, days, fallsOvernight, fallsByDay, before] = [0, 1, 0, 0, -1];
  for (let at = 0; at < values.length; at++) {
    if (Number.isNaN(values[at])) continue;
    // A file with a day in each row has no column that the user could name.
    if (before >= 0 && lines[at] === lines[before]) return undefined;
    const change = before < 0 ? 0 : values[at] - values[before];
    const isNewDay = before >= 0 && dayAt(times[at]) !== dayAt(times[before]);
    before = at;
    if (isNewDay) days++;
    if (change > 0) rises++;
    if (change > 0 && sizes.size < FEWEST_SIZES_OF_RISE) sizes.add(change);
    if (change < 0 && isNewDay) fallsOvernight++;
    if (change < 0 && !isNewDay) fallsByDay++;
  }
  // A counter is reset now and then.
  const fewFalls = rises / 100;
  if (rises < FEWEST_RISES || sizes.size < FEWEST_SIZES_OF_RISE || fallsByDay > fewFalls || days < 3) return undefined;
  if (fallsByDay + fallsOvernight <= Math.min(fewFalls, days / 10)) return "keeps rising";
  return rises >= FEWEST_RISES_A_DAY * days ? "keeps rising through each day" : undefined;
}

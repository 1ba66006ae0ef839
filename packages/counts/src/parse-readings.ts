import type { WallClock } from "@counterplay/calendar";
import { checkKeys, InputError, mention, type Phrase, phrase, phraseText, quote } from "@counterplay/checks";
import { blameGarbledText, counted, type Named, planOf } from "@counterplay/tables";
import { type CollectedRows, collectRows } from "./collect-rows.js";
import { isNamed } from "./column-names.js";
import { findCopies, isEventLog } from "./event-log.js";
import { checkOneFacility } from "./facilities.js";
import { checkRunningTotal, refuseMisreadings } from "./misreadings.js";
import { checkZones, placeTimes } from "./move-times.js";
import { READINGS_KEYS, type ReadingsOptions } from "./options.js";
import { keep } from "./pace.js";
import { type CountsPlan, planCounts } from "./plan.js";
import { pick, type Readings } from "./readings.js";
import { mergeRepeats } from "./repeats.js";
import { withoutStrays } from "./strays.js";

interface Reading {
  readonly readings: Readings;
  readonly rows: CollectedRows;
  readonly notes: Phrase[];
  /** That of the option `zone`. */
  readonly clock?: WallClock;
}

/** Reads one facility's times and counts, without putting them into slots. */
export async function parseReadings(bytes: Uint8Array, options: Named<ReadingsOptions>): Promise<Readings> {
  checkKeys("parseReadings", options, ["name", ...READINGS_KEYS]);
  const { readings, notes } = await followPlan(bytes, planOf(await planCounts(bytes, options))).catch(blameGarbledText);
  return { ...readings, notes: notes.map((note) => phraseText(note)) };
}

/** Gives one reading for each moment, and the numbers of rows with a count and without. */
export async function readMoments(
  bytes: Uint8Array,
  plan: CountsPlan,
): Promise<Reading & { read: number; skipped: number }> {
  const { readings: all, rows, notes, clock } = await followPlan(bytes, plan).catch(blameGarbledText);
  refuseMisreadings(all);
  const readings = mergeRepeats(all, clock, notes);
  const missing = keep(all.lines, (_, at) => Number.isNaN(all.values[at]));
  const what = counted(missing.length, "blank, negative or non-numeric count");
  if (missing.length > 0) notes.push(`Took ${what} as missing (one is on line ${missing[0]}).`);
  return { readings, rows, notes, clock, read: all.lines.length - missing.length, skipped: missing.length };
}

/** Reads every row as planned, and stops at what the first rows could not show. */
async function followPlan(bytes: Uint8Array, plan: CountsPlan): Promise<Reading> {
  const { options, table } = plan;
  const notes = [...plan.notes];
  const rows = await collectRows(bytes, plan, notes);
  const clock = await placeTimes(rows, plan, notes);
  const { times, offsets, values } = rows;
  const byTime = times
    .map((_, at) => at)
    .filter((at) => !Number.isNaN(times[at]))
    .sort((a, b) => times[a] - times[b] || offsets[b] - offsets[a] || 0);
  // Rows after the last count tell of the coming days, and are no missing counts.
  if (plan.inputs.length > 0 || plan.kind !== undefined)
    byTime.length = byTime.findLastIndex((at) => values[at] >= 0) + 1;
  let order = withoutStrays(byTime, rows, notes);
  const all = { ...rows, name: table.file, isLog: false };
  let readings = pick(all, order);
  if (readings.values.every(Number.isNaN)) {
    const remedy = phrase`Check ${mention("time")}, ${mention("value")} and ${mention("where")}.`;
    throw new InputError(phrase`No row has both a time and a count. ${remedy}`, table);
  }
  // People may leave by another door than they came by.
  const doors = rows.departures && rows.labels.inOrder(order).find(({ column }) => isNamed(table, column, "door"));
  if (doors || ((options.aggregate === "sum" || rows.departures) && isEventLog(readings))) {
    notes.push(
      doors
        ? `Added up the ${doors.names.length} doors in column ${quote(table.header?.[doors.column])}.`
        : "Took each row for an event, such as a sale, so rows with the same time add up.",
    );
    const copies = findCopies(readings, notes);
    if (copies.size > 0) order = order.filter((_, at) => !copies.has(at));
    readings = { ...(copies.size > 0 ? pick(all, order) : readings), isLog: true };
  }
  checkZones(readings, options, clock, notes);
  const labels = rows.labels.inOrder(order).filter(({ column }) => column !== doors?.column);
  checkOneFacility(table, readings, labels, notes);
  checkRunningTotal(readings, plan, notes);
  return { readings, rows, notes, clock };
}

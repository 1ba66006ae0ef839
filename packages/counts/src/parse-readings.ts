import type { WallClock } from "@counterplay/calendar";
import { checkKeys, InputError, mention, type Phrase, phrase, phraseText } from "@counterplay/checks";
import { blameGarbledText, type Named, planOf } from "@counterplay/tables";
import { type CollectedRows, collectRows } from "./collect-rows.js";
import { findCopies, isEventLog } from "./event-log.js";
import { checkOneFacility } from "./facilities.js";
import { checkRunningTotal } from "./misreadings.js";
import { checkZones, placeTimes } from "./move-times.js";
import { READINGS_KEYS, type ReadingsOptions } from "./options.js";
import { type CountsPlan, planCounts } from "./plan.js";
import type { Readings } from "./readings.js";
import { withoutStrays } from "./strays.js";

/** Reads one facility's times and counts, without putting them into slots. */
export async function parseReadings(bytes: Uint8Array, options: Named<ReadingsOptions>): Promise<Readings> {
  checkKeys("parseReadings", options, ["name", ...READINGS_KEYS]);
  const { readings, notes } = await followPlan(bytes, planOf(await planCounts(bytes, options))).catch(blameGarbledText);
  return { ...readings, notes: notes.map((note) => phraseText(note)) };
}

/** Reads every row as planned, and stops at what the first rows could not show. `clock` is that of the option `zone`. */
export async function followPlan(
  bytes: Uint8Array,
  plan: CountsPlan,
): Promise<{ readings: Readings; rows: CollectedRows; notes: Phrase[]; clock?: WallClock }> {
  const { options, table } = plan;
  const notes = [...plan.notes];
  const rows = await collectRows(bytes, plan, notes);
  const { times, offsets } = rows;
  const clock = await placeTimes(rows, plan, notes);

  const byTime = times
    .map((_, at) => at)
    .filter((at) => !Number.isNaN(times[at]))
    .sort((a, b) => times[a] - times[b] || offsets[b] - offsets[a] || 0);
  // Rows after the last count tell of the coming days, and are no missing counts.
  if (plan.inputs.length > 0 || plan.kind !== undefined)
    byTime.length = byTime.findLastIndex((at) => rows.values[at] >= 0) + 1;
  let order = withoutStrays(byTime, rows, notes);
  let readings = pick(table.file, rows, order);
  if (readings.values.every(Number.isNaN)) {
    const remedy = phrase`Check ${mention("time")}, ${mention("value")} and ${mention("where")}.`;
    throw new InputError(phrase`No row has both a time and a count. ${remedy}`, table);
  }
  if (options.aggregate === "sum" && isEventLog(readings)) {
    notes.push("Took each row for an event, such as a sale, so rows with the same time add up.");
    const isCopy = findCopies(readings, notes);
    order = order.filter((_, at) => !isCopy[at]);
    readings = { ...pick(table.file, rows, order), isLog: true };
  }
  checkZones(readings, options, clock, notes);
  checkOneFacility(table, readings, rows.labels.inOrder(order), notes);
  checkRunningTotal(readings, plan, notes);
  return { readings, rows, notes, clock };
}

/** The rows at these places, in this order. */
function pick(
  name: string,
  { times, offsets, values, shown, lines }: CollectedRows,
  order: readonly number[],
): Readings {
  const sorted = (column: readonly number[]): Float64Array => {
    const result = new Float64Array(order.length);
    for (let at = 0; at < order.length; at++) result[at] = column[order[at]];
    return result;
  };
  const asCount = (value: number): number => (value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value + 0 : Number.NaN);
  return {
    name,
    times: sorted(times),
    offsets: sorted(offsets),
    values: sorted(values).map(asCount),
    shown: shown && sorted(shown).map(asCount),
    lines: sorted(lines),
    isLog: false,
    notes: [],
  };
}

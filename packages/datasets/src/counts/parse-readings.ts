import { checkChoice, checkKeys, InputError } from "@counterplay/checks";
import { MAX_COUNT_ROWS } from "../limits.js";
import { blameGarbledText } from "../table/garbled.js";
import { countLines } from "../table/rows.js";
import { type CollectedRows, collectRows, tooManyRows } from "./collect-rows.js";
import { isEventLog, withoutCopies } from "./event-log.js";
import { checkZones, loadZones, moveTimes } from "./move-times.js";
import { openCounts } from "./open-counts.js";
import { READINGS_KEYS, type ReadingsOptions } from "./options.js";
import type { Readings } from "./readings.js";
import { checkRunningTotal } from "./running-total.js";
import { withoutStrays } from "./strays.js";

/** Reads one facility's times and counts, without putting them into slots. `name` is the file's name in messages. */
export async function parseReadings(
  bytes: Uint8Array,
  options: ReadingsOptions & { readonly name: string },
): Promise<Readings> {
  checkKeys("parseReadings", options, ["name", ...READINGS_KEYS]);
  return readTable(bytes, options).catch(blameGarbledText);
}

async function readTable(bytes: Uint8Array, options: ReadingsOptions & { readonly name: string }): Promise<Readings> {
  const { name } = options;
  if (options.dateOrder !== undefined) checkChoice("--date-order", options.dateOrder, ["dmy", "mdy"]);
  checkChoice("--aggregate", options.aggregate ?? "mean", ["mean", "sum"]);
  const zones = await loadZones(options);
  const table = await openCounts(bytes, options);
  if (bytes.length > MAX_COUNT_ROWS && countLines(bytes, MAX_COUNT_ROWS) > MAX_COUNT_ROWS) {
    throw tooManyRows(name);
  }
  const rows = collectRows(table, options);
  const zoneNotes = moveTimes(rows, zones, name);
  const { times, offsets } = rows;

  const byTime = times
    .map((_, at) => at)
    .filter((at) => !Number.isNaN(times[at]))
    .sort((a, b) => times[a] - times[b] || offsets[b] - offsets[a] || 0);
  const { kept, notes: strayNotes } = withoutStrays(byTime, times, rows.lines);
  const all = pick(name, rows, kept);
  if (all.values.every(Number.isNaN)) {
    throw new InputError("No row has both a time and a count. Check --time, --value and --where.", { file: name });
  }
  const isLog = options.aggregate === "sum" && isEventLog(all);
  const once = isLog ? withoutCopies(all) : undefined;
  const order = once ? once.kept.map((at) => kept[at]) : kept;
  const readings = once ? { ...pick(name, rows, order), isLog } : all;
  const notes = [
    ...rows.notes,
    ...zoneNotes,
    ...strayNotes,
    ...(once ? ["Took each row for an event, such as a sale, so rows with the same time add up.", ...once.notes] : []),
    ...checkZones(readings, zones),
    ...rows.facilities.finish(readings, order),
    ...checkRunningTotal(readings, options.value !== undefined),
  ];
  return { ...readings, notes };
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

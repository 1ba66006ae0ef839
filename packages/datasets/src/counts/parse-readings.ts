import { checkChoice, InputError } from "@counterplay/checks";
import { MAX_COUNT_ROWS } from "../limits.js";
import { blameGarbledText } from "../table/garbled.js";
import { countLines } from "../table/rows.js";
import { collectRows, tooManyRows } from "./collect-rows.js";
import { checkZones, loadZones, moveTimes } from "./move-times.js";
import { openCounts } from "./open-counts.js";
import type { ReadingsOptions } from "./options.js";
import type { Readings } from "./readings.js";
import { checkRunningTotal } from "./running-total.js";
import { withoutStrays } from "./strays.js";

/** Reads one facility's times and counts, without putting them into slots. `name` is the file's name in messages. */
export function parseReadings(
  bytes: Uint8Array,
  options: ReadingsOptions & { readonly name: string },
): Promise<Readings> {
  return readTable(bytes, options).catch(blameGarbledText);
}

async function readTable(bytes: Uint8Array, options: ReadingsOptions & { readonly name: string }): Promise<Readings> {
  const { name } = options;
  if (options.dateOrder !== undefined) checkChoice("--date-order", options.dateOrder, ["dmy", "mdy"]);
  const zones = await loadZones(options);
  const table = await openCounts(bytes, options);
  if (bytes.length > MAX_COUNT_ROWS && countLines(bytes, MAX_COUNT_ROWS) > MAX_COUNT_ROWS) {
    throw tooManyRows(name);
  }
  const rows = collectRows(table, options);
  const zoneNotes = moveTimes(rows, zones, name);
  const { times, offsets, values, shown, lines, facilities, notes } = rows;

  const byTime = times
    .map((_, at) => at)
    .filter((at) => !Number.isNaN(times[at]))
    .sort((a, b) => times[a] - times[b] || offsets[b] - offsets[a] || 0);
  const { kept, notes: strayNotes } = withoutStrays(byTime, times, lines);
  const sorted = (column: readonly number[]): Float64Array => {
    const result = new Float64Array(kept.length);
    for (let at = 0; at < kept.length; at++) result[at] = column[kept[at]];
    return result;
  };
  const asCount = (value: number): number => (value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value + 0 : Number.NaN);
  const readings: Readings = {
    name,
    times: sorted(times),
    offsets: sorted(offsets),
    values: sorted(values).map(asCount),
    shown: shown && sorted(shown).map(asCount),
    lines: sorted(lines),
    notes: [...notes, ...zoneNotes, ...strayNotes],
  };
  if (readings.values.every(Number.isNaN)) {
    throw new InputError("No row has both a time and a count. Check --time, --value and --where.", { file: name });
  }
  const doubts = [...facilities.finish(readings, kept), ...checkRunningTotal(readings, options.value !== undefined)];
  return { ...readings, notes: [...readings.notes, ...checkZones(readings, zones), ...doubts] };
}

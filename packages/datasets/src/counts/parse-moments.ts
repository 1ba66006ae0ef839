import { checkKeys } from "@counterplay/checks";
import { MINUTE } from "../times/clock.js";
import { instantsOf, loadZone, type Zone } from "../times/zone.js";
import { checkReadings } from "./misreadings.js";
import { skippedHourNotes } from "./move-times.js";
import { READINGS_KEYS, type ReadingsOptions } from "./options.js";
import { parseReadings } from "./parse-readings.js";
import { missingCounts, type Readings } from "./readings.js";
import { forEachMoment } from "./repeats.js";

/** One count for each instant. The arrays run side by side. */
export interface Moments {
  /** Milliseconds since 1970, UTC. */
  readonly instants: Float64Array;
  /** NaN only at an instant that has a forecast and no count. */
  readonly values: Float64Array;
  /** The forecast that was public, NaN where there was none. Null if there never was one. */
  readonly shown: Float64Array | null;
  /** 1 where the time had no offset and was taken to be in `zone`, and otherwise 0. */
  readonly local: Uint8Array;
  /** True if the rows were events, such as sales, so that a time with no row had none. */
  readonly isLog: boolean;
  /** Rows whose count was blank, negative or not a number. */
  readonly skipped: number;
  /** What the user should know about how the file was read, a sentence each. */
  readonly notes: readonly string[];
}

/** Reads the counts that `parseCounts` would put into slots, each at its instant. `fromZone` defaults to `zone`. */
export async function parseMoments(
  bytes: Uint8Array,
  options: ReadingsOptions & { readonly name: string; readonly zone: string },
): Promise<Moments> {
  checkKeys("parseMoments", options, ["name", ...READINGS_KEYS]);
  const readings = await parseReadings(bytes, { ...options, fromZone: options.fromZone ?? options.zone });
  checkReadings(readings);
  const zone = await loadZone(options.zone);
  const { notes, ...counts } = place(readings, zone);
  const columns = readings.shown?.some((value) => value >= 0)
    ? withShown(counts, place({ ...readings, values: readings.shown }, zone))
    : { ...counts, shown: null };
  const missing = missingCounts(readings);
  return {
    ...columns,
    isLog: readings.isLog,
    skipped: missing.count,
    notes: [...readings.notes, ...notes, ...missing.notes],
  };
}

type Placed = Pick<Moments, "instants" | "values" | "local">;

/** A forecast was public even where its count is missing, so those instants are added at the end. */
function withShown(counts: Placed, forecasts: Placed): Placed & Pick<Moments, "shown"> {
  const shownAt = new Map(Array.from(forecasts.instants, (instant, at) => [instant, forecasts.values[at]]));
  const instants = Float64Array.from(new Set([...counts.instants, ...forecasts.instants]));
  const countAt = new Map(Array.from(counts.instants, (instant, at) => [instant, counts.values[at]]));
  const column = (byInstant: Map<number, number>): Float64Array =>
    instants.map((instant) => byInstant.get(instant) ?? Number.NaN);
  const localTimes = new Set([counts, forecasts].flatMap((all) => [...all.instants.filter((_, at) => all.local[at])]));
  const local = Uint8Array.from(instants, (instant) => Number(localTimes.has(instant)));
  return { instants, values: column(countAt), shown: column(shownAt), local };
}

function place(readings: Readings, zone: Zone): Placed & Pick<Moments, "notes"> {
  const { times, offsets, lines } = readings;
  const [instants, values] = [new Float64Array(times.length), new Float64Array(times.length)];
  const local = new Uint8Array(times.length);
  const isNewestFirst = lines[0] > lines[lines.length - 1];
  const impossible: number[] = [];
  let count = 0;
  let previous = -1;
  const notes = forEachMoment(readings, zone, (at, value) => {
    const choices = Number.isNaN(offsets[at]) ? instantsOf(times[at], zone) : [times[at] - offsets[at] * MINUTE];
    if (choices.length === 0) {
      impossible.push(lines[at]);
      return;
    }
    // A time in the repeated hour is visited twice, in the order of the file.
    const isLater = choices.length === 2 && (at === previous) !== isNewestFirst;
    instants[count] = choices[Number(isLater)];
    local[count] = Number(Number.isNaN(offsets[at]));
    values[count++] = value;
    previous = at;
  });
  notes.push(...skippedHourNotes(impossible, count === 0, readings.name));
  return {
    instants: instants.subarray(0, count),
    values: values.subarray(0, count),
    local: local.subarray(0, count),
    notes,
  };
}

import { MINUTE, type WallClock } from "@counterplay/calendar";
import { checkKeys, InputError, mention, type Phrase, phrase, phraseText } from "@counterplay/checks";
import { blameGarbledText, type Named, planOf } from "@counterplay/tables";
import { refuseMisreadings } from "./misreadings.js";
import { skippedHourNotes } from "./move-times.js";
import { READINGS_KEYS, type ReadingsOptions } from "./options.js";
import { followPlan } from "./parse-readings.js";
import { planCounts } from "./plan.js";
import { countMissing, type Readings } from "./readings.js";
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
  options: Named<ReadingsOptions> & { readonly zone: string },
): Promise<Moments> {
  checkKeys("parseMoments", options, ["name", ...READINGS_KEYS]);
  const plan = planOf(await planCounts(bytes, { ...options, fromZone: options.fromZone ?? options.zone }));
  const { readings, notes, clock } = await followPlan(bytes, plan).catch(blameGarbledText);
  if (!clock) throw new InputError(phrase`parseMoments needs ${mention("zone")}, such as Europe/Berlin.`);
  refuseMisreadings(readings);
  const { shown, isLog } = readings;
  const counts = place(readings, clock, notes);
  const columns = shown?.some((value) => value >= 0)
    ? withShown(counts, place({ ...readings, values: shown }, clock, []))
    : { ...counts, shown: null };
  const skipped = countMissing(readings, notes);
  return { ...columns, isLog, skipped, notes: notes.map((note) => phraseText(note)) };
}

type Placed = Pick<Moments, "instants" | "values" | "local">;

/** A forecast was public even where its count is missing, so those instants are added at the end. */
function withShown(counts: Placed, forecasts: Placed): Placed & Pick<Moments, "shown"> {
  const instants = Float64Array.from(new Set([...counts.instants, ...forecasts.instants]));
  const column = (placed: Placed): Float64Array => {
    const byInstant = new Map(Array.from(placed.instants, (instant, at) => [instant, placed.values[at]]));
    return instants.map((instant) => byInstant.get(instant) ?? Number.NaN);
  };
  const localTimes = new Set([counts, forecasts].flatMap((all) => [...all.instants.filter((_, at) => all.local[at])]));
  const local = Uint8Array.from(instants, (instant) => Number(localTimes.has(instant)));
  return { instants, values: column(counts), shown: column(forecasts), local };
}

function place(readings: Readings, clock: WallClock, notes: Phrase[]): Placed {
  const { times, offsets, lines } = readings;
  const [instants, values] = [new Float64Array(times.length), new Float64Array(times.length)];
  const local = new Uint8Array(times.length);
  const isNewestFirst = lines[0] > lines[lines.length - 1];
  const impossible: number[] = [];
  let count = 0;
  let previous = -1;
  const repeats = forEachMoment(readings, clock, (at, value) => {
    const choices = Number.isNaN(offsets[at]) ? clock.instants(times[at]) : [times[at] - offsets[at] * MINUTE];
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
  notes.push(...repeats, ...skippedHourNotes(impossible, count === 0, readings.name));
  return { instants: instants.subarray(0, count), values: values.subarray(0, count), local: local.subarray(0, count) };
}

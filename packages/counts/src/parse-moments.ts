import { MINUTE } from "@counterplay/calendar";
import { checkKeys, InputError, mention, phrase, phraseText } from "@counterplay/checks";
import { type Named, planOf } from "@counterplay/tables";
import type { Counts } from "./counts.js";
import { skippedHourNotes } from "./move-times.js";
import { READINGS_KEYS, type ReadingsOptions } from "./options.js";
import { keep } from "./pace.js";
import { readMoments } from "./parse-readings.js";
import { planCounts } from "./plan.js";

/** One count for each instant. The arrays run side by side. */
export interface Moments extends Required<Pick<Counts, "skipped" | "notes" | "notePhrases">> {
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
}

/** Reads the counts that `parseCounts` would put into slots, each at its instant. `fromZone` defaults to `zone`. */
export async function parseMoments(
  bytes: Uint8Array,
  options: Named<ReadingsOptions> & { readonly zone: string },
): Promise<Moments> {
  checkKeys("parseMoments", options, ["name", ...READINGS_KEYS]);
  const plan = planOf(await planCounts(bytes, { ...options, fromZone: options.fromZone ?? options.zone }));
  const { readings, notes, clock, skipped } = await readMoments(bytes, plan);
  if (!clock) throw new InputError(phrase`parseMoments needs ${mention("zone")}, such as Europe/Berlin.`);
  const { times, offsets, values, shown, lines, isLog } = readings;
  const isNewestFirst = lines[0] > lines[lines.length - 1];
  const instants = times.map((time, at) => {
    if (!Number.isNaN(offsets[at])) return time - offsets[at] * MINUTE;
    // A time in the repeated hour may have two readings, in the order of the file.
    const [first, second = first] = clock.instants(time);
    return (time === times[at - 1]) === isNewestFirst ? first : second;
  });
  const isKept = (_: number, at: number): boolean =>
    !Number.isNaN(instants[at]) && (values[at] >= 0 || (shown !== null && shown[at] >= 0));
  const impossible = keep(lines, (_, at) => Number.isNaN(instants[at]) && values[at] >= 0);
  const counts = keep(values, isKept);
  notes.push(...skippedHourNotes(impossible, !counts.some((value) => value >= 0), readings.name));
  return {
    instants: keep(instants, isKept),
    values: counts,
    shown: shown?.some((value) => value >= 0) ? keep(shown, isKept) : null,
    local: new Uint8Array(keep(offsets, isKept).map((offset) => Number(Number.isNaN(offset)))),
    isLog,
    skipped,
    notes: notes.map((note) => phraseText(note)),
    notePhrases: notes,
  };
}

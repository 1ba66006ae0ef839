import type { Day } from "@counterplay/assistant-controllers";
import type { z } from "zod";
import type {
  dayInputsSchema,
  facilitySchema,
  newSensorSchema,
  overrideSchema,
  sentReadingSchema,
  trialSchema,
} from "./schemas.js";

export type FacilityInput = z.input<typeof facilitySchema>;
export type OverrideInput = z.input<typeof overrideSchema>;
export type TrialInput = z.input<typeof trialSchema>;
export type SensorInput = z.input<typeof newSensorSchema>;
export type SentReading = Readonly<z.input<typeof sentReadingSchema>>;
export type DayInputs = Readonly<z.output<typeof dayInputsSchema>>;
export type InputsByDate = Readonly<Record<string, DayInputs>>;

export interface ImportRequest {
  /** The file's name, for the list of imports. */
  readonly name?: string;
  /** Says what would change, and changes nothing. */
  readonly preview?: boolean;
  /** The number of the import that these readings continue. */
  readonly partOf?: number;
}

export interface ImportEffect {
  /** The number to undo it by. Null if nothing changed. */
  readonly number: number | null;
  readonly added: number;
  readonly replaced: number;
  readonly unchanged: number;
  /** Those of the replaced that were an earlier copy of the file in another zone. */
  readonly moved: number;
  /** Those of the added that share their minute with stored readings, which stay. */
  readonly beside: number;
}

/** One sensor's readings in bulk. Times are instants in milliseconds since 1970, and NaN is a missing value. */
export interface ReadingColumns {
  readonly times: ArrayLike<number>;
  readonly values: ArrayLike<number>;
  /** The forecast that was public at each time. It counts on days for which none was published here. */
  readonly shown?: ArrayLike<number>;
  readonly sensor?: string;
  /** 1 for each time that was given on the facility's wall clock, which it then keeps if the zone is corrected. */
  readonly local?: ArrayLike<number>;
  /** For a file, the zone in which its times were read. A copy that was read in another zone is replaced. */
  readonly zone?: string;
}

export type ReadingRun = Required<Pick<ReadingColumns, "times" | "values" | "shown">> & Pick<ReadingColumns, "sensor">;

/** In minutes from the midnight that starts the day, so `closes` may be above 1440. */
export interface Hours {
  readonly opens: number;
  readonly closes: number;
  /** The closed times between them, in order, if there are any. */
  readonly breaks?: readonly { readonly from: number; readonly to: number }[];
}

/** Both ends are included. Each is an ISO 8601 time, or a date, which stands for that whole day on the wall clock. */
export interface TimeRange {
  readonly from?: string;
  readonly to?: string;
}

export interface ReadingRange extends TimeRange {
  /** Only this sensor's readings. Empty stands for those that name none. */
  readonly sensor?: string;
}

export interface OpenSlot {
  /** HH:MM on the wall clock. */
  readonly start: string;
  /** The instants, in milliseconds since 1970, at which it starts and ends. Equal if the clocks skip it. */
  readonly from: number;
  readonly to: number;
}

/** One day on the facility's present slots. Every list has an entry for each slot from the week's earliest to latest. */
export interface SlottedDay {
  readonly date: string;
  /** Monday is 0. */
  readonly weekday: number;
  readonly starts: readonly string[];
  /** All false on a closed day. */
  readonly open: readonly boolean[];
  /** Null where missing or closed. */
  readonly outcome: Day;
  /** What the public saw, or null if they saw nothing that day. A forecast made after a slot does not count for it. */
  readonly shown: Day | null;
  /** What each slot showed when it began, if the day's own readings had revised `shown`. */
  readonly revised?: Day;
  /** The range that they saw, if the forecast was published here. */
  readonly low: Day | null;
  readonly high: Day | null;
  /** Who published the forecast that they saw. */
  readonly controller: string | null;
  readonly overridden: boolean;
}

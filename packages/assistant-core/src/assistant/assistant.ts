import type { ControllerCatalogue } from "@counterplay/assistant-controllers";
import type { InputError } from "@counterplay/checks";
import type { Facility, PublishedForecast, Reading, Trial } from "../facility/records.js";
import type {
  FacilityInput,
  Hours,
  OpenSlot,
  OverrideInput,
  ReadingColumns,
  ReadingRun,
  SlottedDay,
  TimeRange,
  TrialInput,
} from "../facility/types.js";

export interface AssistantOptions {
  /** The path of the SQLite file, which is made if need be, or `:memory:`. */
  readonly db: string;
  /** The clock, in milliseconds since 1970. */
  readonly now?: () => number;
  /** Your own controllers by name. The default is what plug-ins have supplied. */
  readonly catalogue?: ControllerCatalogue;
  /** Told of failures in the background, which no caller would see. The default prints them. */
  readonly onError?: (error: unknown, facilityId: string) => void;
}

/**
 * Every method checks its own arguments, so a request's body may be passed as it came. Bad input throws `InputError`,
 * and an unknown facility `NotFoundError`. A write is on disk when it returns. Dates are YYYY-MM-DD.
 */
export interface Assistant {
  now(): number;
  setting(key: string): string | undefined;
  setSetting(key: string, value: string): void;
  /** The names of the controllers that suit a facility, your own included. */
  controllers(): string[];

  facilities(): Facility[];
  facility(id: string): Facility;
  /** Makes the facility, or replaces its settings. Readings keep the times that they were given with. */
  putFacility(id: string, settings: FacilityInput): Facility;
  /** Grows with every write to the facility while this assistant is open. It reads no disk. */
  revision(id: string): number;
  /** The facility's present day. Until a closing time after midnight, that is the day that opened. */
  today(id: string): string;
  /** Null on a closed day. */
  hours(id: string, date: string): Hours | null;
  /** A day's open slots. There are none on a closed day. */
  openSlots(id: string, date: string): OpenSlot[];

  /** Stores all rows or none, and returns their number. The same instant and sensor again replaces the value. */
  addReadings(id: string, readings: readonly Reading[]): number;
  /** The same for an import of any length. `moved` counts the readings of an earlier copy in another zone. */
  addColumns(id: string, ...parts: ReadingColumns[]): { readonly moved: number };
  /** The sensors that readings have named. */
  sensors(id: string): string[];
  /** In order of time. A range with more than `LIMITS.rows` is refused. */
  readings(id: string, range?: TimeRange): Reading[];
  /** The same in short runs, sensor by sensor and without a limit, for an export. */
  columns(id: string, range?: TimeRange): Iterable<ReadingRun>;
  /** The latest reading that has a value and is not ahead of the clock. */
  latestReading(id: string): Reading | undefined;
  /** The peak of a busy day, by the readings before today. Undefined until someone has come. */
  usualPeak(id: string): number | undefined;
  /** The first and last days with a reading or a forecast. */
  span(id: string): { readonly first: string; readonly last: string } | undefined;
  /** Every day from `from` to `to`, both included. */
  days(id: string, from: string, to: string): SlottedDay[];

  /**
   * A repeat returns what is shown, unless the day is not over and its settings have changed. A closed day, or one with
   * no earlier reading, is a `ConflictError`.
   */
  publish(id: string, date: string): Promise<PublishedForecast>;
  /** Replaces what is shown, and keeps the earlier records. Each range moves with its value. */
  override(id: string, date: string, override: OverrideInput): PublishedForecast;
  /** What is shown for that day, which is nothing if it is closed. */
  forecast(id: string, date: string): PublishedForecast | undefined;
  /** What is shown for the latest day that has a forecast, up to and including `date`. */
  latestForecast(id: string, date: string): PublishedForecast | undefined;
  /** Every record of those days by date: the controller's, and then any overrides. */
  forecastRecords(id: string, from?: string, to?: string): PublishedForecast[];
  /** Why work in the background failed today under the present settings, if the operator can mend it. */
  failure(id: string): InputError | undefined;
  /** Resolves once the controllers have learned from all days before today, so that publishing is quick. */
  caughtUp(id: string): Promise<void>;

  /** Overlapping another trial, or a day that is already published, is a `ConflictError`. */
  createTrial(id: string, trial: TrialInput): Trial;
  /** Keeps the pairs of weeks that have ended, or removes the trial if none has. Published forecasts stay. */
  cancelTrial(id: string, trialId: number): void;
  trials(id: string): Trial[];

  /** Publishes today's forecasts now and from then on. Resolves after the first round, with a function that stops it. */
  startSchedule(): Promise<() => void>;
  /** Stops all background work, and closes the file. */
  close(): void;
}

import type { ControllerCatalogue } from "@counterplay/assistant-controllers";
import type {
  Facility,
  FacilityInput,
  Hours,
  ImportEffect,
  ImportRecord,
  ImportRequest,
  InputsByDate,
  OpenSlot,
  OverrideInput,
  PublishedForecast,
  Reading,
  ReadingColumns,
  ReadingRange,
  ReadingRun,
  SensorInput,
  SensorState,
  SentReading,
  SlottedDay,
  Trial,
  TrialInput,
} from "@counterplay/assistant-facility";
import type { InputError } from "@counterplay/checks";
import type { Current, Outlook } from "../public/views.js";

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
export interface Assistant extends ReadingMethods, SensorMethods {
  now(): number;
  setting(key: string): string | undefined;
  setSetting(key: string, value: string): void;
  /** The names of the controllers that suit a facility, your own included. */
  controllers(): string[];

  facilities(): Facility[];
  facility(id: string): Facility;
  /** The same for visitors, to whom a hidden facility is not found. */
  publicFacility(id: string): Facility;
  /** Makes the facility, or replaces all its settings. Readings keep the times that they were given with. */
  saveFacility(id: string, settings: FacilityInput): Promise<Facility>;
  /** The same at once, for settings that bring no new `holidays`, which take a while to look up. */
  putFacility(id: string, settings: FacilityInput): Facility;
  /** Moves all its records and keys to another id. Its name is a setting. */
  renameFacility(id: string, newId: string): Facility;
  /** Removes it for good, with all its records and keys. */
  deleteFacility(id: string): void;
  /** Grows with every write to the facility while this assistant is open. It reads no disk. */
  revision(id: string): number;
  /** The facility's present day. Until a closing time after midnight, that is the day that opened. */
  today(id: string): string;
  /** Null on a closed day. */
  hours(id: string, date: string): Hours | null;
  /** A day's open slots. There are none on a closed day. */
  openSlots(id: string, date: string): OpenSlot[];
  isOpenAt(id: string, instant: number): boolean;
  /** The day's public holiday and the operator's kind of day, if it has them. */
  occasion(id: string, date: string): { readonly holiday?: string; readonly kind?: string };

  /** The peak of a busy day, by the readings before today. Undefined until someone has come. */
  usualPeak(id: string): number | undefined;
  /** The first and last days with a reading or a forecast. */
  span(id: string): { readonly first: string; readonly last: string } | undefined;
  /** Every day from `from` to `to`, both included. */
  days(id: string, from: string, to: string): SlottedDay[];

  /**
   * The live count and the rest of today, with nothing that visitors may not see. Like the next three, it neither
   * learns nor publishes. It is the same object until a write, a revision or five seconds have come between.
   */
  current(id: string): Current;
  /** Today as published and the days after it, seven in all by default. */
  outlook(id: string, days?: number): Outlook;
  /** Waits up to three seconds for learning that is under way, and revises today by the latest readings. */
  upToDate(id: string): Promise<void>;
  /** Does now what the schedule would: learns, publishes today, and revises it on the record. */
  refresh(id: string): Promise<void>;

  /**
   * A repeat returns what is shown, unless the day is not over and its settings have changed, or it was published early
   * and has begun. A closed day, or one with no earlier reading, is a `ConflictError`.
   */
  publish(id: string, date: string): Promise<PublishedForecast>;
  /** Replaces what is shown, and keeps the earlier records. Each range moves with its value. */
  override(id: string, date: string, override: OverrideInput): PublishedForecast;
  /** Shows the controller's forecast again, and keeps the override on the record. */
  withdrawOverride(id: string, date: string): PublishedForecast;
  /** The controller's own forecast, which is the one shown unless there is an override. */
  originalForecast(id: string, date: string): PublishedForecast | undefined;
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

  /** Publishes and revises today's forecasts from now on. Resolves after a round, with a function that stops it. */
  startSchedule(): Promise<() => void>;
  /** Stops all background work, and closes the file. */
  close(): void;
}

export interface ReadingMethods {
  /** Stores all rows or none, and returns their number. The same instant and sensor again replaces the value. */
  addReadings(id: string, readings: SentReading | readonly SentReading[]): number;
  /** The same for a server, which goes on answering while it waits for the disk. They are on it when this resolves. */
  receiveReadings(id: string, readings: SentReading | readonly SentReading[]): Promise<number>;
  /** The same in bulk, without a limit. */
  addColumns(id: string, ...parts: ReadingColumns[]): void;
  /** Gives a listed reading another value. Any other time is a `NotFoundError`. */
  correctReading(id: string, reading: Reading): void;
  /** Needs both ends of the range, and returns the number removed. It cannot be undone. */
  removeReadings(id: string, range: ReadingRange): number;
  /** In order of time. A range with more than `LIMITS.rows` is refused. */
  readings(id: string, range?: ReadingRange): Reading[];
  /** The same in short runs, sensor by sensor and without a limit, for an export. */
  columns(id: string, range?: ReadingRange): Iterable<ReadingRun>;
  /** The latest reading that has a value and is not ahead of the clock. */
  latestReading(id: string): Reading | undefined;

  /** Stores a file's readings as a numbered import, or previews that. `importCsv` reads the file for it. */
  importColumns(id: string, parts: readonly ReadingColumns[], request?: ImportRequest): ImportEffect;
  /** The oldest first. */
  imports(id: string): ImportRecord[];
  /** Takes out what the import added, and puts back what it replaced. A reading that has changed since stays. */
  undoImport(id: string, number: number): void;

  /** Stores numbers that are known ahead, such as the weather. They merge by name, and null removes one. */
  putInputs(id: string, byDate: InputsByDate): void;
  inputs(id: string, from?: string, to?: string): InputsByDate;
}

export interface SensorMethods {
  /** The names of the sensors. */
  sensors(id: string): string[];
  sensorStates(id: string): SensorState[];
  /** Gives a sensor its kind and a key, which cannot be had again. One that has a key is a `ConflictError`. */
  addSensor(id: string, sensor: SensorInput): { readonly id: string; readonly key: string };
  /** Its key stops working, and its silence is no longer a fault. Its readings stay. */
  withdrawSensor(id: string, sensor: string): void;
  sensorOfKey(key: string): { readonly facility: string; readonly sensor: string } | undefined;
}

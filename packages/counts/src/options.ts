import type { Aggregate } from "@counterplay/calendar";
import { type Column, TABLE_KEYS, type TableOptions } from "@counterplay/tables";
import type { DateOrder } from "./times/date-order.js";

export interface ReadingsOptions extends TableOptions {
  /** One column, or several joined by commas, as in `day,hour` or `year,month,day,hour,minute`. */
  readonly time?: Column;
  readonly value?: Column;
  /** Conditions as `COLUMN=VALUE`, all of which a row must meet. */
  readonly where?: readonly string[];
  /** The column of the forecast that was public at the time. */
  readonly shown?: Column;
  /** The facility's time zone, such as `Europe/Berlin`. Times with a UTC offset or a `fromZone` are moved into it. */
  readonly zone?: string;
  /** The zone of the times that have no offset, such as `UTC`. It needs `zone`. */
  readonly fromZone?: string;
  readonly dateOrder?: DateOrder;
  /** How readings are combined: `mean`, the default, for people present, and `sum` for arrivals. */
  readonly aggregate?: Aggregate;
}

/** A second file, with its name in messages. */
export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface CountsOptions<File = NamedBytes> extends ReadingsOptions {
  /** 60 by default. */
  readonly slotMinutes?: number;
  /** The country or region whose public holidays count, such as `FR` or `DE-BW`. */
  readonly holidays?: string;
  /** Kinds of day, as rows of `from,to,kind`. */
  readonly calendar?: File;
  /** The column that holds the kind of day. */
  readonly kind?: Column;
  /** Columns of numbers that are known ahead, such as the weather. */
  readonly inputs?: readonly Column[];
  /** A table of times with the coming values of `inputs` and `kind`. */
  readonly future?: File;
}

export const READINGS_KEYS = [
  "time",
  "value",
  "where",
  "shown",
  "zone",
  "fromZone",
  "dateOrder",
  "aggregate",
  ...TABLE_KEYS,
] as const;

export const COUNTS_KEYS = [
  "slotMinutes",
  "holidays",
  "calendar",
  "kind",
  "inputs",
  "future",
  ...READINGS_KEYS,
] as const;

import { type Aggregate, DAY_MINUTES } from "@counterplay/calendar";
import { checkChoice, checkInteger, InputError, mention, phrase } from "@counterplay/checks";
import { type Column, TABLE_KEYS, type TableOptions } from "@counterplay/tables";
import { DATE_ORDERS, type DateOrder } from "./times/date-order.js";
import { loadWallClock } from "./times/zone.js";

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
  /** The columns of people who came in and went out, which together take the place of `value`. */
  readonly arrivals?: Column;
  readonly departures?: Column;
  /** Whether a count holds until the next row. */
  readonly changesOnly?: boolean;
  /** Leaves out the readings from this time on, as `2024-03-01T14:30` on the place's own clock. */
  readonly now?: string;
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

const COLUMN_KEYS = ["time", "value", "where", "shown"] as const;
const CONTEXT_KEYS = ["holidays", "calendar", "kind", "inputs", "future"] as const;
export const READINGS_KEYS = [...COLUMN_KEYS, "zone", "fromZone", "dateOrder", "aggregate", ...TABLE_KEYS] as const;
const SLOT_KEYS = ["slotMinutes", "arrivals", "departures", "changesOnly", "now"] as const;
export const COUNTS_KEYS = [...SLOT_KEYS, ...READINGS_KEYS, ...CONTEXT_KEYS] as const;

const NEEDS = [
  ["fromZone", "zone", "the zone to move the times into, such as Europe/Berlin"],
  ["future", "inputs", "the columns to take from it"],
  ["arrivals", "departures", "the column of people who went out"],
  ["departures", "arrivals", "the column of people who came in"],
] as const;

export async function checkOptions(options: CountsOptions): Promise<void> {
  const { slotMinutes = 60, aggregate = "mean", dateOrder = "dmy", changesOnly = false, inputs = [] } = options;
  checkInteger("slotMinutes", slotMinutes, { min: 1, max: DAY_MINUTES });
  checkChoice("dateOrder", dateOrder, DATE_ORDERS);
  checkChoice("aggregate", aggregate, ["mean", "sum"]);
  await Promise.all([loadWallClock(options.fromZone, "fromZone"), loadWallClock(options.zone)]);
  if (!Array.isArray(inputs)) throw new InputError(phrase`${mention("inputs")} must be a list.`, { code: "bad-value" });
  const given = { ...options, inputs: inputs[0] ?? options.kind };
  for (const [key, option, what] of NEEDS) {
    if (given[key] !== undefined && given[option] === undefined)
      throw new InputError(phrase`${mention(key)} needs ${mention(option)}, ${what}.`, { option });
  }
  const doors = options.arrivals !== undefined && mention("arrivals");
  const [one, other] = [
    doors,
    changesOnly && mention("changesOnly"),
    aggregate === "sum" && mention("aggregate", "sum"),
    doors && options.value !== undefined && mention("value"),
  ].filter((way) => way !== false);
  if (other) throw new InputError(phrase`${one} gives the people present, so leave out ${other}.`);
}

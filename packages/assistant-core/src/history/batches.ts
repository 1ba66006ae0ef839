import {
  isInSpan,
  LIMITS,
  type Reading,
  type ReadingColumns,
  type ReadingRun,
  SENSOR_NAME,
  type SentReading,
  SPAN_REMEDY,
  sensorSchema,
  TIME_REMEDY,
  TimeReader,
} from "@counterplay/assistant-facility";
import { type Block, inOrder, LOCAL, type ReadingStore, SHOWN, VALUE, WIDTH } from "@counterplay/assistant-store";
import { DAY, type WallClock } from "@counterplay/calendar";
import { checkKeys, InputError, quote } from "@counterplay/checks";
import { checkShape } from "@counterplay/documents";

const VALUE_REMEDY = `Give a number from 0 to ${LIMITS.value.toLocaleString("en")}, or null if it is missing.`;

/** One sensor's share of a write. */
export interface Batch {
  readonly sensor: string;
  readonly block: Block;
  /** For an import, the zone in which times without an offset were read. */
  readonly zone?: string;
}

/** `stamp` gives the instant for rows without a time. */
export function batchesOfRows(
  rows: readonly SentReading[],
  clock: WallClock,
  now: number,
  stamp: () => number,
): Batch[] {
  if (!Array.isArray(rows)) throw new InputError(`The readings are ${quote(rows)}. Send a list of {time, value}.`);
  if (rows.length > LIMITS.rows) {
    throw new InputError(`The batch has ${rows.length} rows, and the limit is ${LIMITS.rows}. Send it in parts.`);
  }
  const bySensor = new Map<string, number[]>();
  for (let row = 0; row < rows.length; row++) {
    const sensor = sensorOf(rows[row], row);
    if (bySensor.get(sensor)?.push(row) === undefined) bySensor.set(sensor, [row]);
  }
  const reader = new TimeReader(clock);
  const present = rows.some(isUntimed) ? stamp() : now;
  return Array.from(bySensor, ([sensor, own]) => ({ sensor, block: blockOfRows(rows, own, reader, present) }));
}

function isUntimed(reading: SentReading | null): boolean {
  return typeof reading === "object" && reading !== null && (reading.time ?? undefined) === undefined;
}

/** Devices put numbers in quotes, and have words of their own for a missing one. */
function countOf(reading: SentReading | null): unknown {
  const value = reading?.value;
  if (typeof value !== "string") return value;
  if (/^(unknown|unavailable|nan)$/i.test(value)) return null;
  return /^\s*\d+(\.\d*)?\s*$/.test(value) ? Number(value) : value;
}

function sensorOf(reading: SentReading | null, row: number): string {
  if (typeof reading !== "object" || reading === null) return "";
  for (const key in reading) {
    if (key === "time" || key === "value" || key === "sensor") continue;
    throw badRow(row, "unknown key", key, "A reading has a time, a value and, if you like, a sensor.");
  }
  const { sensor } = reading;
  if (sensor === undefined || sensor === null) return "";
  if (typeof sensor === "string" && sensor.length <= LIMITS.idLength && SENSOR_NAME.test(sensor)) return sensor;
  throw badRow(row, "sensor", sensor, `To name it, use ${sensorSchema.description}.`);
}

/** `own` are the places of one sensor's rows. */
function blockOfRows(rows: readonly SentReading[], own: readonly number[], reader: TimeReader, now: number): Block {
  const repeated = new Set<number>();
  const block = new Float64Array(own.length * WIDTH);
  own.forEach((row, at) => {
    const time = isUntimed(rows[row]) ? now : rows[row]?.time;
    const value = countOf(rows[row]);
    const read = reader.read(time);
    if (!read) throw badRow(row, "time", time, TIME_REMEDY);
    const { instants, isLocal } = read;
    if (instants.length === 0) throw badRow(row, "time", time, "The clocks skip it. Correct it, or give its offset.");
    if (!isInSpan(instants[0])) throw badRow(row, "time", time, SPAN_REMEDY);
    if (value !== null && !isCount(value)) throw badRow(row, "value", value, VALUE_REMEDY);
    if (value !== null && isAhead(instants[0], now)) {
      throw badRow(row, "time", time, `It ${aheadOf(now)}. Correct the clock that is wrong.`);
    }
    // As the clocks go back, a time's second appearance in the batch is its second passing.
    block[at * WIDTH] = instants[instants.length > 1 && repeated.has(instants[0]) ? 1 : 0];
    if (instants.length > 1) repeated.add(instants[0]);
    block[at * WIDTH + VALUE] = value ?? Number.NaN;
    block[at * WIDTH + SHOWN] = Number.NaN;
    block[at * WIDTH + LOCAL] = Number(isLocal);
  });
  return inOrder(block, (...places) => {
    const [first, second] = places.map((place) => own[place / WIDTH]);
    if (countOf(rows[first]) === countOf(rows[second])) return;
    const problem = `Rows ${first + 1} and ${second + 1} have different values for ${quote(rows[first].time ?? "now")}.`;
    throw new InputError(`${problem} Send one, or give each its own sensor to add them up. Nothing was stored.`);
  });
}

export function batchOfColumns(columns: ReadingColumns, now: number): Batch {
  checkKeys("addColumns", columns, ["times", "values", "shown", "local", "sensor", "zone"]);
  const { times, values, shown, local, sensor, zone } = columns;
  const block = new Float64Array(times.length * WIDTH);
  for (let row = 0; row < times.length; row++) {
    const time = times[row];
    const value = values[row];
    const forecast = shown ? shown[row] : Number.NaN;
    if (!isInSpan(time)) throw badRow(row, "time", new Date(time).toJSON() ?? time, SPAN_REMEDY);
    if (!Number.isNaN(value) && !isCount(value)) throw badRow(row, "value", value, VALUE_REMEDY);
    if (!Number.isNaN(forecast) && !isCount(forecast)) throw badRow(row, "shown forecast", forecast, VALUE_REMEDY);
    if (!Number.isNaN(value) && isAhead(time, now)) {
      const remedy = "Check the order of day and month, or remove the rows that are still to come.";
      throw new InputError(`The count of ${new Date(time).toJSON()} ${aheadOf(now)}. ${remedy} Nothing was stored.`);
    }
    block[row * WIDTH] = Math.round(time);
    block[row * WIDTH + VALUE] = value;
    block[row * WIDTH + SHOWN] = forecast;
    block[row * WIDTH + LOCAL] = local ? local[row] : 0;
  }
  return {
    sensor: checkShape({ name: "The sensor", schema: sensorSchema.optional() }, sensor) ?? "",
    block: inOrder(block),
    zone,
  };
}

export function readingOf(time: number, value: number, sensor: string): Reading {
  return { time: new Date(time).toISOString(), value: Number.isNaN(value) ? null : value, ...(sensor && { sensor }) };
}

/** In order of time, and then of sensor. */
export function rowsOf(sensors: readonly ReadingStore[], from: number, to: number): Reading[] {
  const rows: Reading[] = [];
  for (const readings of sensors) {
    for (const block of readings.between(from, to)) {
      if (rows.length + block.length / WIDTH > LIMITS.rows) {
        const limit = LIMITS.rows.toLocaleString("en");
        throw new InputError(`That range has more than ${limit} readings. Narrow it with from and to, or export it.`);
      }
      for (let at = 0; at < block.length; at += WIDTH)
        rows.push(readingOf(block[at], block[at + VALUE], readings.sensor));
    }
  }
  return sensors.length > 1 ? rows.sort((a, b) => Number(a.time > b.time) - Number(a.time < b.time)) : rows;
}

export function* columnsOf(sensors: readonly ReadingStore[], from: number, to: number): Generator<ReadingRun> {
  for (const readings of sensors) {
    for (const block of readings.between(from, to)) {
      const [times, values, shown] = [0, VALUE, SHOWN].map((column) =>
        new Float64Array(block.length / WIDTH).map((_, row) => block[row * WIDTH + column]),
      );
      yield { times, values, shown, sensor: readings.sensor || undefined };
    }
  }
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value <= LIMITS.value;
}

function isAhead(time: number, now: number): boolean {
  return time > now + LIMITS.daysAhead * DAY;
}

function aheadOf(now: number): string {
  return `is over ${LIMITS.daysAhead} days ahead of the server's clock, which says ${new Date(now).toISOString()}`;
}

function badRow(row: number, key: string, given: unknown, remedy: string): InputError {
  const problem = given === undefined ? `has no ${key}` : `has the ${key} ${quote(given)}`;
  return new InputError(`Row ${row + 1} ${problem}. ${remedy} Nothing was stored.`);
}

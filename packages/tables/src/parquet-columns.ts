import { DAY, MINUTE, WallClock } from "@counterplay/calendar";
import type { FileMetaData, ParquetParsers, SchemaElement, SchemaTree } from "hyparquet";
import { parquetSchema } from "hyparquet/src/metadata.js";
import { cellText, clockText, type Path, TimeWriter, valueAt, withMark } from "./cells.js";
import type { DecimalMark } from "./numbers.js";

export interface ParquetColumn {
  readonly name: string;
  /** The top-level field that holds it. */
  readonly field: string;
  textOf(fieldValue: unknown): string;
}

/** What pandas notes in a file of its own. */
interface PandasNotes {
  readonly index_columns?: readonly unknown[];
  readonly columns?: readonly { field_name?: string; metadata?: { timezone?: string } | null }[];
}

/** Dates and times become milliseconds since 1970. */
export const PARSERS: Partial<ParquetParsers> = {
  timestampFromMilliseconds: Number,
  timestampFromMicroseconds: (micros) => Number(micros / 1000n),
  timestampFromNanoseconds: (nanos) => Number(nanos / 1_000_000n),
  dateFromDays: (days) => days * DAY,
};

const PER_MILLISECOND = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 };

/** The columns as pandas would write them to a CSV file, and the metadata by which to decode their values. */
export async function findColumns(
  metadata: FileMetaData,
  decimal?: DecimalMark,
): Promise<{ metadata: FileMetaData; columns: ParquetColumn[] }> {
  const pandas: PandasNotes = JSON.parse(
    metadata.key_value_metadata?.find(({ key }) => key === "pandas")?.value ?? "{}",
  );
  const isIndex = ({ element }: SchemaTree): number => Number(pandas.index_columns?.includes(element.name) ?? false);
  const fields = parquetSchema(metadata).children.toSorted((a, b) => isIndex(b) - isIndex(a));
  const columns: ParquetColumn[] = [];
  for (const { element, path } of fields.flatMap(leavesOf)) {
    const [field, ...inner]: Path = path;
    const zone = pandas.columns?.find(({ field_name }) => field_name === field)?.metadata?.timezone;
    const write = writerOf(element, await clockOf(zone), decimal);
    const orBlank = (value: unknown): string => (value === null || value === undefined ? "" : write(value));
    columns.push({
      name: path.join(".").replace(/^__index_level_\d+__$/, ""),
      field,
      textOf: inner.length === 0 ? orBlank : (value): string => orBlank(valueAt(value, inner)),
    });
  }
  // The library would turn a decimal into a float, but databases keep long ids in them.
  const schema = metadata.schema.map((element) =>
    element.converted_type === "DECIMAL" ? { ...element, converted_type: undefined, logical_type: undefined } : element,
  );
  return { metadata: { ...metadata, schema }, columns };
}

/** Each member of a struct is a column. A list or a map is one. */
function leavesOf(node: SchemaTree): SchemaTree[] {
  const { converted_type, logical_type, repetition_type } = node.element;
  const isStruct = node.children.length > 0 && !converted_type && !logical_type && repetition_type !== "REPEATED";
  return isStruct ? node.children.flatMap(leavesOf) : [node];
}

function writerOf(element: SchemaElement, clock?: WallClock, decimal?: DecimalMark): (value: unknown) => string {
  const { type, converted_type: converted, logical_type: logical } = element;
  const times = new TimeWriter();
  if (converted === "DECIMAL") return (value) => withMark(decimalText(value, element.scale ?? 0), decimal);
  if (converted === "DATE") return (value) => times.date(Number(value));
  if (logical?.type === "TIME") return (value) => clockText(Math.floor(Number(value) / PER_MILLISECOND[logical.unit]));
  if (logical?.type === "TIMESTAMP" || converted?.startsWith("TIMESTAMP") || type === "INT96") {
    if (clock) return (value) => zonedText(Number(value), clock, times);
    const isUtc = logical?.type === "TIMESTAMP" ? logical.isAdjustedToUTC : type !== "INT96";
    return (value) => times.dateAndTime(Number(value), isUtc ? "+00:00" : "");
  }
  return type === "FLOAT" ? (value) => cellText(shortest(Number(value)), decimal) : (value) => cellText(value, decimal);
}

async function clockOf(zone: string | undefined): Promise<WallClock | undefined> {
  if (!zone || zone === "UTC") return undefined;
  const rules = (await import("luxon")).Info.normalizeZone(zone.replace(/^(?=[+-])/, "UTC"));
  return rules.isValid ? new WallClock(rules) : undefined;
}

function zonedText(instant: number, clock: WallClock, times: TimeWriter): string {
  const offset = Math.round((clock.wall(instant) - instant) / MINUTE) * MINUTE;
  return times.dateAndTime(instant + offset, (offset < 0 ? "-" : "+") + clockText(Math.abs(offset)).slice(0, 5));
}

/** `unscaled` is an integer, or its bytes in two's complement with the highest first. */
function decimalText(unscaled: unknown, scale: number): string {
  const whole =
    unscaled instanceof Uint8Array
      ? BigInt.asIntN(
          8 * unscaled.length,
          unscaled.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n),
        )
      : BigInt(unscaled as number | bigint);
  const digits = String(whole < 0n ? -whole : whole).padStart(scale + 1, "0");
  const point = digits.length - scale;
  return `${whole < 0n ? "-" : ""}${digits.slice(0, point)}${`.${digits.slice(point)}`.replace(/\.?0*$/, "")}`;
}

/** The 32-bit float nearest to 0.1 is written as 0.1. */
function shortest(value: number): number {
  if (Number.isInteger(2 * value)) return value;
  for (let digits = 6; digits <= 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}

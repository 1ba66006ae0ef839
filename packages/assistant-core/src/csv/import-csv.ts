import { checkKeys, type OptionWording, phraseText } from "@counterplay/checks";
import { type Moments, previewTable, type ReadingsOptions, splitCounts } from "@counterplay/counts";
import { checkShape } from "@counterplay/documents";
import { extent, sum } from "d3-array";
import { z } from "zod";
import type { Assistant } from "../assistant/assistant.js";
import type { Facility } from "../facility/records.js";
import { sensorSchema } from "../facility/schemas.js";
import type { ReadingColumns } from "../facility/types.js";
import { READINGS_HEADER, SENSORS_HEADER } from "./export-csv.js";
import { parseInThread } from "./parse-in-thread.js";
import { quietSlotsOf } from "./quiet-slots.js";

export interface ImportOptions extends Omit<ReadingsOptions, "zone" | "aggregate"> {
  /** The file's name in messages. */
  readonly name?: string;
  /** The sensor that the counts are from. */
  readonly sensor?: string;
}

export const importResultSchema = z.object({
  stored: z.int().describe("Counts that were stored, those that replaced an earlier one included."),
  skipped: z.int().describe("Rows whose count was blank, negative or not a number. They erase nothing."),
  first: z.string().describe("The time of the first count, in ISO 8601."),
  last: z.string(),
  notes: z.array(z.string()).describe("What the user should know about how the file was read, a sentence each."),
});

export type ImportResult = z.output<typeof importResultSchema>;

const KEYS = [
  "name",
  "sensor",
  "time",
  "value",
  "where",
  "shown",
  "fromZone",
  "dateOrder",
  "separator",
  "decimal",
  "sheet",
] as const;

/** An export's columns need no guessing. */
const EXPORTED = { time: "time", value: "count", shown: "shown" };

/** One sensor's rows, and how to read them. */
interface Part {
  readonly bytes: Uint8Array;
  readonly options: ImportOptions & Pick<ReadingsOptions, "aggregate"> & { readonly name: string };
}

/**
 * Stores all the counts of a file that `forecast` reads, or none. A repeat changes nothing. `wording` names the
 * options that the notes mention.
 */
export async function importCsv(
  assistant: Assistant,
  id: string,
  bytes: Uint8Array,
  options: ImportOptions = {},
  wording?: OptionWording,
): Promise<ImportResult> {
  checkKeys("importCsv", options, KEYS);
  const facility = assistant.facility(id);
  const { zone, aggregate } = facility;
  const { fromZone } = options;
  const files: (Moments & Pick<ImportOptions, "sensor">)[] = [];
  for (const part of await partsOf(bytes, options, aggregate)) {
    const { sensor, ...reading } = part.options;
    checkShape({ name: "The sensor", schema: sensorSchema.optional() }, sensor);
    files.push({ ...(await parseInThread(part.bytes, { ...reading, zone })), sensor });
  }
  // The settings may change while a large file is read.
  if (assistant.facility(id) !== facility) return importCsv(assistant, id, bytes, options, wording);

  const counted = files.map(({ instants, values }) => instants.filter((_, at) => !Number.isNaN(values[at])));
  const columns = files.map(({ instants, values, shown, local, sensor }): ReadingColumns => {
    const read = fromZone === undefined ? { zone, local } : { zone: fromZone };
    return { times: instants, values, shown: shown ?? undefined, sensor, ...read };
  });
  const zeros = columns.filter((_, at) => files[at].isLog).map((log) => quietSlotsOf(assistant, id, log));
  const { moved } = assistant.addColumns(id, ...columns, ...zeros);
  const notes = files.flatMap((file) => file.notePhrases.map((note) => phraseText(note, wording)));
  if (moved > 0)
    notes.push(`Replaced ${moved.toLocaleString("en")} readings of this file that were read in another zone.`);
  const ends = counted.flatMap((times) => extent(times) as number[]);
  const [first, last] = (extent(ends) as number[]).map((time) => new Date(time).toISOString());
  return {
    stored: sum(counted, (times) => times.length),
    skipped: sum(files, (file) => file.skipped),
    first,
    last,
    notes,
  };
}

/** A file is one sensor's, unless it is an export of several, which a spreadsheet may have saved again. */
async function partsOf(bytes: Uint8Array, options: ImportOptions, aggregate: Facility["aggregate"]): Promise<Part[]> {
  const given: ImportOptions = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const { name = "The file", separator, sheet } = given;
  const start = new TextDecoder().decode(bytes.subarray(0, SENSORS_HEADER.length));
  const isUntouched = [READINGS_HEADER, SENSORS_HEADER].some((header) => start.startsWith(header));
  const settings = { ...(isUntouched ? { ...EXPORTED, decimal: "." as const } : { aggregate }), ...given, name };
  const whole = [{ bytes, options: settings }];
  const columns =
    (await previewTable(bytes, { name, separator, sheet })).header?.map((column) => column.toLowerCase()) ?? [];
  const hasSensors = [...Object.values(EXPORTED), "sensor"].every((column) => columns.includes(column));
  if (!hasSensors || given.sensor !== undefined) return whole;
  const { sensor: _, ...reading } = { ...EXPORTED, ...settings };
  const parts = Array.from(await splitCounts(bytes, reading, "sensor"), ([sensor, own]) => ({
    bytes: own,
    options: { ...reading, where: [], name: `${name}, in the rows of sensor "${sensor}"`, sensor: sensor || undefined },
  }));
  return parts.length > 0 ? parts : whole;
}

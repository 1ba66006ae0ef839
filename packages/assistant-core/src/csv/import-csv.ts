import {
  type Facility,
  type ImportRequest,
  LIMITS,
  type ReadingColumns,
  sensorSchema,
} from "@counterplay/assistant-facility";
import { DAY, WallClock } from "@counterplay/calendar";
import { checkKeys, type OptionWording, phraseText } from "@counterplay/checks";
import { type Moments, previewTable, type ReadingsOptions, splitCounts } from "@counterplay/counts";
import { checkShape } from "@counterplay/documents";
import { extent, max, min, sum } from "d3-array";
import { IANAZone } from "luxon";
import { z } from "zod";
import type { Assistant } from "../assistant/assistant.js";
import { isExport } from "./export-csv.js";
import { parseInThread } from "./parse-in-thread.js";
import { piecesOf } from "./pieces.js";
import { quietSlotsOf } from "./quiet-slots.js";

export interface ImportOptions extends Omit<ReadingsOptions, "zone" | "aggregate"> {
  /** The file's name in messages. */
  readonly name?: string;
  /** The sensor that the counts are from. */
  readonly sensor?: string;
  /** Says what would change, and changes nothing. */
  readonly preview?: boolean;
}

export const importResultSchema = z.object({
  number: z.int().nullable().describe("The number to undo it by. Null for a preview, or if nothing changed."),
  added: z.int().describe("Readings that are new."),
  replaced: z.int().describe("Stored readings that it replaced."),
  unchanged: z.int().describe("Readings that were stored just so already."),
  outsideHours: z.boolean().describe("Whether no count lies within the opening hours."),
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
  "preview",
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
 * options that the notes mention. An export may be of any size, and is then stored piece by piece under one number.
 */
export async function importCsv(
  assistant: Assistant,
  id: string,
  file: Uint8Array | AsyncIterable<Uint8Array>,
  options: ImportOptions = {},
  wording?: OptionWording,
): Promise<ImportResult> {
  checkKeys("importCsv", options, KEYS);
  assistant.facility(id);
  const results: ImportResult[] = [];
  const number = (): number | undefined => results.at(-1)?.number ?? undefined;
  try {
    for await (const { bytes, line } of piecesOf(file)) {
      const name = line > 2 ? `${options.name ?? "The file"}, counting line ${line} as line 2` : options.name;
      const request = { name: options.name?.slice(0, LIMITS.nameLength), preview: options.preview, partOf: number() };
      const { preview: _, ...reading } = options;
      results.push(await importPiece(assistant, id, bytes, { ...reading, name }, request, wording));
    }
  } catch (error) {
    const begun = number();
    if (begun !== undefined) assistant.undoImport(id, begun);
    throw error;
  }
  const total = (key: "added" | "replaced" | "unchanged" | "stored" | "skipped"): number =>
    sum(results, (result) => result[key]);
  const outsideHours = results.every((result) => result.outsideHours);
  const outside = "No count lies within the opening hours, so none is learned from. Check the hours and the zone.";
  return {
    number: number() ?? null,
    added: total("added"),
    replaced: total("replaced"),
    unchanged: total("unchanged"),
    outsideHours,
    stored: total("stored"),
    skipped: total("skipped"),
    first: min(results, ({ first }) => first) as string,
    last: max(results, ({ last }) => last) as string,
    notes: [...new Set(results.flatMap(({ notes }) => notes)), ...(outsideHours ? [outside] : [])],
  };
}

async function importPiece(
  assistant: Assistant,
  id: string,
  bytes: Uint8Array,
  options: ImportOptions,
  request: ImportRequest,
  wording?: OptionWording,
): Promise<ImportResult> {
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
  if (assistant.facility(id) !== facility) return importPiece(assistant, id, bytes, options, request, wording);

  const counted = files.map(({ instants, values }) => instants.filter((_, at) => !Number.isNaN(values[at])));
  const columns = files.map(({ instants, values, shown, local, sensor }): ReadingColumns => {
    const read = fromZone === undefined ? { zone, local } : { zone: fromZone };
    return { times: instants, values, shown: shown ?? undefined, sensor, ...read };
  });
  const zeros = columns.filter((_, at) => files[at].isLog).map((log) => quietSlotsOf(assistant, id, log));
  const { moved, beside, ...effect } = assistant.importColumns(id, [...columns, ...zeros], request);
  const notes = files.flatMap((file) => file.notePhrases.map((note) => phraseText(note, wording)));
  if (moved > 0)
    notes.push(`Replaced ${moved.toLocaleString("en")} readings of this file that were read in another zone.`);
  if (beside > 0) {
    const problem = `In ${beside.toLocaleString("en")} of its minutes, readings with other seconds are stored, and stay.`;
    notes.push(`${problem} To replace them, correct or remove them in the list of readings.`);
  }
  // A date without a time is a total for that day's hours.
  const clock = new WallClock(IANAZone.create(zone));
  const isUsed = (time: number): boolean =>
    assistant.isOpenAt(id, time) || (aggregate === "sum" && clock.wall(time) % DAY === 0);
  const ends = counted.flatMap((times) => extent(times) as number[]);
  const [first, last] = (extent(ends) as number[]).map((time) => new Date(time).toISOString());
  return {
    ...effect,
    outsideHours: !counted.some((times) => times.some(isUsed)),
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
  const settings = { ...(isExport(bytes) ? { ...EXPORTED, decimal: "." as const } : { aggregate }), ...given, name };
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

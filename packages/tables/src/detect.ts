import { checkChoice, InputError, type InputErrorData, isInputError } from "@counterplay/checks";
import type { Content } from "./content.js";
import { blameGarbledText } from "./faults.js";
import type { Hints, Layout } from "./layout.js";
import { DECIMAL_MARKS, type DecimalMark } from "./numbers.js";
import { openContent } from "./open.js";
import type { Bytes, Source } from "./source.js";

/** Each is worked out from the file unless given. */
export interface TableOptions {
  /** The characters between fields, or `tab`, or `space` for any run of spaces. */
  readonly separator?: string;
  readonly decimal?: DecimalMark;
  /** The name of the sheet to read in a workbook. */
  readonly sheet?: string;
}

/** `name` is the file's name in messages. */
export type Named<Options> = Options & { readonly name: string };

export const TABLE_KEYS = ["separator", "decimal", "sheet"] as const;

/** How a file divides into rows and fields, as plain data. */
export interface Table extends Layout {
  readonly file: string;
  /** The line on which the data start. */
  readonly firstLine: number;
  readonly sheet?: string;
  readonly decimal?: DecimalMark;
}

/** How to read a file, or what must be settled first, with the table as far as it was understood. */
export type Detection<Plan> =
  | { readonly plan: Plan; readonly question?: undefined }
  | { readonly plan?: undefined; readonly question: InputErrorData; readonly table?: Table };

/** Opening a workbook or a gzip is most of the work of reading it, so it is done once. */
const opened = new WeakMap<Table, { readonly bytes: Bytes; readonly content: Content }>();

/** Finds the table, and lets `makePlan` say what its columns hold. */
export async function detect<Plan>(
  source: Source,
  options: TableOptions,
  hints: Hints,
  makePlan: (table: Table) => Plan,
): Promise<Detection<Plan>> {
  let table: Table | undefined;
  const planned = detectTable(source, options, hints).then((found) => {
    table = found;
    return { plan: makePlan(found) };
  });
  return planned.catch(blameGarbledText).catch((error) => {
    if (isInputError(error) && error.code === "question") return { question: error.toData(), table };
    throw error;
  });
}

/** For a caller with nobody to ask, a question is an error. */
export function planOf<Plan>(detection: Detection<Plan>): Plan {
  if (detection.question) throw InputError.fromData(detection.question);
  return detection.plan;
}

export function isPlan<Plan extends { readonly table: Table | null }>(given: Plan | TableOptions): given is Plan {
  return (given as Plan | undefined)?.table !== undefined;
}

/** Finds a file's format, separator and header. */
export async function detectTable(source: Source, options: TableOptions, hints: Hints = {}): Promise<Table> {
  const { name: file } = source;
  const { decimal, sheet } = options;
  if (decimal !== undefined) checkChoice("decimal", decimal, DECIMAL_MARKS);
  const content = await openContent(source, options);
  const layout = await content.findLayout(options, hints);
  const { header, width, sample } = layout;
  if (sample.length === 0)
    throw new InputError("There are no rows of data. Check that this is the right file.", { file });
  // A broken row must not sway the choice of columns.
  const whole = sample.filter(({ cells, problem }) => !problem && cells.length >= width);
  const table = {
    ...layout,
    header: header && withoutTypes(header),
    sample: whole.length > sample.length / 2 ? whole : sample,
    file,
    firstLine: sample[0].line,
    sheet,
    decimal,
  };
  opened.set(table, { bytes: source.bytes, content });
  return table;
}

/** The rows behind a table. One that was copied, as a plan is on its way to a worker, has its file opened anew. */
export async function contentOf(source: Source, table: Table): Promise<Content> {
  const kept = opened.get(table);
  return kept?.bytes === source.bytes ? kept.content : openContent(source, table);
}

/** RecBole writes each column's type after its name. */
function withoutTypes(header: readonly string[]): readonly string[] {
  const type = /:(token|float)(_seq)?$/;
  return header.every((name) => type.test(name)) ? header.map((name) => name.replace(type, "")) : header;
}

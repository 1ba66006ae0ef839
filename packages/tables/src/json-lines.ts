import { InputError } from "@counterplay/checks";
import { parse as parseExactly } from "lossless-json";
import { cellText, isObject, type Path, valueAt } from "./cells.js";
import { type Content, namedLayout } from "./content.js";
import { tooMany } from "./faults.js";
import { MAX_JSON_COLUMNS } from "./limits.js";
import { countLines, TextReader, USUAL_LENGTH } from "./lines.js";
import type { DecimalMark } from "./numbers.js";
import type { RowVisitor } from "./rows.js";
import type { Progress, Source } from "./source.js";

const NOT_JSON = "This line is not a JSON object. Mend it or remove it.";
/** The lines whose keys become columns. */
const SURVEYED_LINES = 1000;
/** An object with more keys than this, or deeper than this, is one value and not a group of columns. */
const NESTING = { keys: 50, depth: 4 };
const LONG_INTEGER = /[:,[]\s*-?\d{16}/;

/** One JSON object on each line. */
export async function openJsonLines(source: Source, decimal?: DecimalMark): Promise<Content> {
  const records: Record<string, unknown>[] = [];
  await scanLines(source, (text, line) => {
    const record = parseLine(text);
    if (record) records.push(record);
    return line < SURVEYED_LINES;
  });
  const file = source.name;
  if (records.length === 0)
    throw new InputError("No line is a JSON object. Put one whole object on each line.", { file });
  const paths = findPaths(records, []);
  if (paths.length > MAX_JSON_COLUMNS) throw tooMany(MAX_JSON_COLUMNS, "key", "Keep those that are needed.", { file });

  const scan = (visit: RowVisitor, onProgress?: Progress): Promise<void> =>
    scanLines({ ...source, onProgress }, (text, line) => {
      const record = parseLine(text);
      const cells = record && paths.map((path) => cellText(valueAt(record, path), decimal));
      return cells ? !cells.some(Boolean) || visit(cells, line) : visit([text], line, NOT_JSON);
    });
  const header = paths.map((path) => path.join("."));
  return {
    findLayout: () => namedLayout(header, scan),
    countRows: (limit, onProgress) => countLines({ ...source, onProgress }, limit),
    scan,
  };
}

async function scanLines(source: Source, visit: (text: string, line: number) => boolean): Promise<void> {
  const reader = new TextReader(source);
  try {
    let line = 0;
    for (let text = await reader.take(USUAL_LENGTH, 1); text; text = await reader.take(USUAL_LENGTH, line + 1)) {
      for (const each of text.slice(0, -1).split("\n")) {
        line++;
        if (each.trim() !== "" && !visit(each, line)) return;
      }
    }
  } finally {
    await reader.close();
  }
}

/** `JSON.parse` is the quicker, but would round a 64-bit id. */
function parseLine(text: string): Record<string, unknown> | undefined {
  try {
    const value = LONG_INTEGER.test(text) ? parseExactly(text, null, exactNumber) : JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function exactNumber(text: string): number | string {
  return /^-?\d{16,}$/.test(text) ? text : Number(text);
}

/** A column for each key, in order of first appearance, and for each key of a nested object. */
function findPaths(objects: readonly Record<string, unknown>[], above: Path): Path[] {
  const values = new Map<string, unknown[]>();
  for (const object of objects) {
    for (const [key, value] of Object.entries(object)) {
      if (!values.has(key)) values.set(key, []);
      if (value !== null) values.get(key)?.push(value);
    }
  }
  return [...values].flatMap(([key, found]) => {
    const path = [...above, key];
    const inner = path.length < NESTING.depth && found.every(isObject) ? findPaths(found, path) : [];
    return inner.length > 0 && inner.length <= NESTING.keys ? inner : [path];
  });
}

import { checkKeys, InputError, inFile, quote } from "@counterplay/checks";
import { checkShape, parseDocument } from "@counterplay/documents";
import { assistantGrid, creatorGrid, specShape } from "./schema.js";
import type { Axis, SweepSpec } from "./spec.js";

export const DEFAULT_TRIALS = 10;
/** Counted before any are skipped. */
const MOST_JOBS = 2_000_000;
const MOST_PARTS_IN_VALUE = 1_000;

export function valuesOf<Value>(axis: Axis<Value>): readonly Value[] {
  return Array.isArray(axis) ? axis : [axis as Value];
}

/** Which grid a message is about, where there are several. */
export function gridName(spec: SweepSpec, index: number): string | undefined {
  return Array.isArray(spec.grid) ? `grid ${index + 1}` : undefined;
}

/** Reads the text of a spec, in YAML or JSON. `file` is its name, for messages and to tell its format. */
export async function parseSweep(text: string, options: { file?: string } = {}): Promise<SweepSpec> {
  const { file } = checkKeys("parseSweep", options, ["file"]);
  const document = await parseDocument(text, file);
  return inFile(file, () => checkSweep(document));
}

/** Checks all that can be checked without the data. */
export function checkSweep(document: unknown): SweepSpec {
  checkShape(specShape(), document);
  const spec = document as SweepSpec;
  let cells = 0;
  valuesOf(spec.grid).forEach((grid, index) => {
    inFile(gridName(spec, index), () => {
      checkShape("scenario" in grid ? assistantGrid : creatorGrid, grid);
      const axes = Object.entries(grid).filter(([key, values]) => key !== "measures" && values !== undefined);
      cells += axes.reduce((product, [key, values]) => product * countDistinct(key, valuesOf(values)), 1);
    });
  });
  const jobs = cells * (spec.trials ?? DEFAULT_TRIALS);
  if (jobs > MOST_JOBS) {
    const [asked, limit] = [jobs, MOST_JOBS].map((count) => count.toLocaleString("en"));
    throw new InputError(`${asked} jobs are more than the limit of ${limit}. Use fewer values or trials.`);
  }
  return spec;
}

/** Every job and row repeats a value, and YAML's aliases can make a few lines stand for an endless one. */
function checkSize(key: string, value: unknown): void {
  const parts = [value];
  for (const part of parts) {
    if (typeof part === "object" && part) for (const inner of Object.values(part)) parts.push(inner);
    if (parts.length > MOST_PARTS_IN_VALUE) {
      throw new InputError(`a value of ${key} is too large for a grid. Put it in a scenario file.`);
    }
  }
}

function countDistinct(key: string, values: readonly unknown[]): number {
  if (values.length === 0) throw new InputError(`${key} is an empty list. Give it a value, or leave it out.`);
  const seen = new Set<string>();
  for (const value of values) {
    checkSize(key, value);
    const text = JSON.stringify(value);
    if (seen.has(text)) throw new InputError(`${key} lists ${quote(value)} twice. Give each value once.`);
    seen.add(text);
  }
  return values.length;
}

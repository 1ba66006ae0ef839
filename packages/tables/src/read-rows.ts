import { InputError, mention, phrase } from "@counterplay/checks";
import type { Table } from "./detect.js";
import { type Source, scanRows } from "./rows.js";

/**
 * Visits each row of data, which has at least `width` cells, with the line on which it starts. A row of another width
 * is an error, unless `excuse` returns true for it.
 */
export async function readRows(
  source: Source,
  { file, separator, literalQuotes, width, sample }: Table,
  visit: (cells: readonly string[], line: number) => void,
  excuse?: (cells: readonly string[], line: number) => boolean,
): Promise<void> {
  const { default: papa } = await import("papaparse");
  const firstLine = sample[0].line;
  scanRows(papa, { ...source, literalQuotes }, separator, (cells, line, problem) => {
    if (problem) throw new InputError(problem, { file, line });
    if (line < firstLine) return true;
    if (cells.length === width || (cells.length > width && !cells.slice(width).some(Boolean))) visit(cells, line);
    else if (!excuse?.(cells, line)) {
      const remedy = phrase`Mend the row, quote any field that holds the separator, or give ${mention("separator")}.`;
      throw new InputError(phrase`Expected ${width} fields but found ${cells.length}. ${remedy}`, { file, line });
    }
    return true;
  });
}

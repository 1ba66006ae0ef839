import { InputError, mention, type Phrase, phrase } from "@counterplay/checks";
import { contentOf, type Table } from "./detect.js";
import { badRow, isBadRow, SkippedRows } from "./skipped-rows.js";
import type { Progress, Source } from "./source.js";

/**
 * Gets a row of data, which has at least the table's `width` in cells, and the line on which it starts. `reject` is for
 * an earlier row that only this one shows to be faulty.
 */
type Visit = (cells: readonly string[], line: number, reject: (fault: InputError) => void) => void;
/** Gets a row of another width, and returns true if that is no fault. */
type Excuse = (cells: readonly string[], line: number) => boolean;

/** At least the number of rows of data, for sizing arrays. Counting may stop once it passes `limit`. */
export async function countRows(source: Source, table: Table, limit: number, onProgress?: Progress): Promise<number> {
  return (await contentOf(source, table)).countRows(limit, onProgress);
}

/** Visits each row of data. Any row that cannot be read is an error. */
export async function readRows(source: Source, table: Table, visit: Visit, excuse?: Excuse): Promise<void> {
  await visitRows(source, table, visit, excuse, (fault) => {
    throw fault;
  });
}

/**
 * As `readRows`, but leaves out a few rows that cannot be read, or for which `visit` throws a `badRow`. Gives the note
 * on them, if there are any.
 */
export async function readMostRows(source: Source, table: Table, visit: Visit, excuse?: Excuse): Promise<Phrase[]> {
  const skipped = new SkippedRows();
  return skipped.finish(await visitRows(source, table, visit, excuse, (fault, rows) => skipped.add(fault, rows)));
}

/** Gives the number of rows, readable or not. */
async function visitRows(
  source: Source,
  table: Table,
  visit: Visit,
  excuse: Excuse | undefined,
  skip: (fault: InputError, rows: number) => void,
): Promise<number> {
  const { file, width, firstLine } = table;
  let rows = 0;
  const reject = (fault: InputError): void => skip(fault, rows);
  const visitRow = (cells: readonly string[], line: number, problem?: string): boolean => {
    if (line < firstLine) {
      // This may be the header, without which the columns would be misread.
      if (problem) throw new InputError(problem, { file, line });
      return true;
    }
    rows++;
    try {
      if (problem) throw badRow(problem, { file, line });
      if (cells.length === width || (cells.length > width && !cells.slice(width).some(Boolean)))
        visit(cells, line, reject);
      else if (!excuse?.(cells, line)) throw badRow(wrongWidth(width, cells.length), { file, line });
    } catch (error) {
      if (!isBadRow(error)) throw error;
      reject(error);
    }
    return true;
  };
  await (await contentOf(source, table)).scan(visitRow, source.onProgress, table);
  source.onProgress?.(1);
  return rows;
}

function wrongWidth(expected: number, found: number): Phrase {
  const remedy = phrase`Mend the row, quote any field that holds the separator, or give ${mention("separator")}.`;
  return phrase`Expected ${expected} fields but found ${found}. ${remedy}`;
}

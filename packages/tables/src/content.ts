import type { Hints, Layout } from "./layout.js";
import type { Row, RowVisitor } from "./rows.js";
import type { Progress } from "./source.js";

/** A file's rows, whatever its format. */
export interface Content {
  findLayout(given: { readonly separator?: string }, hints: Hints): Promise<Layout>;
  /** An upper bound. Counting may stop once it passes `limit`. */
  countRows(limit: number, onProgress?: Progress): Promise<number>;
  scan(visit: RowVisitor, onProgress: Progress | undefined, layout: Layout): Promise<void>;
}

const SAMPLE = { rows: 200, fewestRows: 12, cells: 5000 };

/** Enough rows to work out a table's layout and columns from. */
export async function firstRows(scan: (visit: RowVisitor) => Promise<void>): Promise<Row[]> {
  const rows: Row[] = [];
  let size = 0;
  await scan((cells, line, problem) => {
    rows.push({ cells, line, problem });
    size += cells.length;
    return rows.length < (size < SAMPLE.cells && line < SAMPLE.rows ? SAMPLE.rows : SAMPLE.fewestRows);
  });
  return rows;
}

/** The layout of a format that names its columns. */
export async function namedLayout(
  header: readonly string[],
  scan: (visit: RowVisitor) => Promise<void>,
): Promise<Layout> {
  return { separator: ",", header, width: header.length, sample: await firstRows(scan) };
}

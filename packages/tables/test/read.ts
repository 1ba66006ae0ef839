import { readFileSync } from "node:fs";
import { phraseText } from "@counterplay/checks";
import { countRows, detectTable, readMostRows } from "../src/index.js";

export const utf8 = (text) => new TextEncoder().encode(text);

/** One of the files that `files/make.py` wrote with pandas, pyarrow, openpyxl and XlsxWriter. */
export const saved = (name) => new Uint8Array(readFileSync(new URL(`files/${name}`, import.meta.url)));

export const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");

/** The same bytes as a stream of small chunks. */
export const streamed = (bytes, size) => ({
  length: bytes.length,
  async *chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  },
});

export async function read(given, { onProgress, check, ...options } = {}) {
  const source = { name: "t", bytes: typeof given === "string" ? utf8(given) : given, onProgress };
  const table = await detectTable(source, options);
  const [rows, lines] = [[], []];
  const notes = await readMostRows(source, table, (cells, line) => {
    check?.(cells, line);
    rows.push(cells);
    lines.push(line);
  });
  const bound = await countRows(source, table, 1e9);
  return { header: table.header, rows, lines, bound, notes: notes.map((note) => phraseText(note)) };
}

import { DAY } from "@counterplay/calendar";
import { InputError, mention, phrase, quote } from "@counterplay/checks";
import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { cellText, clockText, TimeWriter } from "./cells.js";
import { type Content, firstRows } from "./content.js";
import { question, tooMany } from "./faults.js";
import { findLayout } from "./layout.js";
import { MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS } from "./limits.js";
import type { DecimalMark } from "./numbers.js";
import type { RowVisitor } from "./rows.js";
import { allBytes, type Progress } from "./source.js";
import { type Archive, tooLargeUnpacked } from "./unpack.js";

interface Sheet {
  readonly sheet: string;
  readonly data: readonly (readonly unknown[])[];
}

/** The days from which spreadsheets count, as milliseconds since 1970. */
const ORIGINS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
const ROWS_A_REPORT = 1 << 14;
const MOST_LISTED = 20;

/** One sheet of an `.xlsx` file. Its title lines and header are found as those of a CSV file are. */
export async function openWorkbook(
  file: string,
  archive: Archive,
  name?: string,
  decimal?: DecimalMark,
): Promise<Content> {
  const { parts, date1904 } = await unpackParts(archive, file);
  // To inflate, the library would start workers that a page's security policy may forbid.
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }), { parseNumber }).catch(() => {
    throw new InputError("This workbook cannot be read. Save it again, or save the sheet as CSV UTF-8.", { file });
  });
  const { data } = chooseSheet(sheets, name, file);
  const writeTime = timeWriter(date1904);
  const textOf = (value: unknown): string => (value instanceof Date ? writeTime(value) : cellText(value, decimal));
  const scan = async (visit: RowVisitor, onProgress?: Progress): Promise<void> => {
    for (const [at, row] of data.entries()) {
      if (at % ROWS_A_REPORT === 0) onProgress?.(at / data.length);
      const cells = row.map(textOf);
      if (cells.some(Boolean) && !visit(cells, at + 1)) return;
    }
  };
  return {
    findLayout: async (_given, hints) => findLayout(await firstRows(scan), ",", hints),
    countRows: async () => data.length,
    scan,
  };
}

/** Some programs write every digit of a long id, which a float would lose. */
function parseNumber(text: string): number | string {
  return /^-?\d+$/.test(text) ? text : Number(text);
}

/** The library checks no checksums or sizes, and fills each sheet out to its furthest cell, so those are checked here. */
async function unpackParts(
  archive: Archive,
  file: string,
): Promise<{ parts: Record<string, Uint8Array>; date1904?: string }> {
  const paths = archive.paths.filter((path) => /\.xml(\.rels)?$/.test(path));
  const size = paths.reduce((sum, path) => sum + archive.sizeOf(path), 0);
  if (size > MAX_WORKBOOK_BYTES) throw tooLargeUnpacked(MAX_WORKBOOK_BYTES, file);
  const decoder = new TextDecoder();
  const parts: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const path of paths) {
    parts[path] = await allBytes(await archive.open(path));
    const xml = decoder.decode(parts[path]);
    if (/<(\w+:)?sheetData\b/.test(xml)) cells += spannedCells(xml);
    if (cells > MAX_WORKBOOK_CELLS) {
      throw tooMany(MAX_WORKBOOK_CELLS, "cell", "Save the one sheet that is needed as CSV UTF-8.", { file });
    }
  }
  return { parts, date1904: /\bdate1904=["'](1|true)/.exec(decoder.decode(parts["xl/workbook.xml"]))?.[1] };
}

/** Rows × columns up to the last cell with a value, and the rows below it, which may be only formatted. */
function spannedCells(xml: string): number {
  let [rows, columns, lastRow] = [0, 0, 0];
  for (const [, letters, row, rest] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)([^"'<]*)["']([^<>]{0,200})/g)) {
    lastRow = Math.max(lastRow, Number(row) || 0);
    if (!letters || rest.endsWith("/")) continue;
    let column = 0;
    for (let at = 0; at < letters.length; at++) column = 26 * column + letters.charCodeAt(at) - 64;
    [rows, columns] = [lastRow, Math.max(columns, column)];
  }
  return rows * columns + lastRow;
}

function chooseSheet(sheets: readonly Sheet[], name: string | undefined, file: string): Sheet {
  const filled = sheets.filter(({ data }) => data.length > 0);
  if (name === undefined && filled.length < 2) return filled[0] ?? { sheet: "", data: [] };
  // No two sheets' names differ only in case.
  const named = name !== undefined && sheets.find(({ sheet }) => sheet.toLowerCase() === String(name).toLowerCase());
  if (named) return named;
  const names = filled.map(({ sheet }) => sheet);
  const problem = name === undefined ? "The workbook has several sheets." : `The workbook has no sheet ${quote(name)}.`;
  const listed = names.slice(0, MOST_LISTED).map(quote).join(", ");
  throw question(phrase`${problem} Give ${mention("sheet")}, from ${listed}.`, names, { file });
}

/** A spreadsheet's times are fractions of a day, so 11:00 may come as 10:59:59.999. They have no zone. */
function timeWriter(date1904: string | undefined): (date: Date) => string {
  const writer = new TimeWriter();
  const origin = ORIGINS[date1904 ? 1904 : 1900];
  // The library knows this setting only as "1", but LibreOffice writes "true".
  const shift = date1904 === "true" ? ORIGINS[1904] - ORIGINS[1900] : 0;
  return (date) => {
    const time = Math.round(date.getTime() / 1000) * 1000 + shift;
    if (time >= origin && time <= origin + DAY) return clockText(time - origin);
    return time % DAY === 0 ? writer.date(time) : writer.dateAndTime(time);
  };
}

import { InputError } from "@counterplay/checks";
import type { Content } from "./content.js";
import { openDelimited } from "./delimited.js";
import { checkFileSize } from "./faults.js";
import { MAX_TEXT_BYTES } from "./limits.js";
import type { DecimalMark } from "./numbers.js";
import { type Bytes, firstBytes, holdIfSmall, type Source, startsWith } from "./source.js";
import { gunzip, isGzip, isZip, openArchive } from "./unpack.js";

/** What the formats that have typed cells need to know. */
interface Choices {
  readonly sheet?: string;
  readonly decimal?: DecimalMark;
}

const NOT_READ = "This kind of spreadsheet cannot be read. Save it as .xlsx with no password, or as CSV UTF-8.";
const JSON_LINES = /^\s*\{[ \t]*"/;
const JSON_DOCUMENT = /^\s*(\{\s*"|\[\s*\{\s*")/;

export function isWorkbook({ paths }: { readonly paths: readonly string[] }): boolean {
  return paths.includes("xl/workbook.xml") || paths.includes("xl/workbook.bin") || paths.includes("content.xml");
}

/** Tells a file's format by its first bytes, never by its name. Each format's code loads only when it is needed. */
export async function openContent({ onProgress: _, ...source }: Source, { sheet, decimal }: Choices): Promise<Content> {
  const { name: file } = source;
  checkFileSize(source.bytes.length, MAX_TEXT_BYTES, file);
  const start = await firstBytes(source.bytes);
  if (isParquet(start)) return (await import("./parquet.js")).openParquet(source, decimal);
  if (startsWith(start, "\xd0\xcf\x11\xe0")) throw new InputError(NOT_READ, { file });
  if (isZip(start)) {
    const archive = await openArchive(source);
    if (!isWorkbook(archive)) throw new InputError("This is a zip. Unpack it, and give the table in it.", { file });
    if (!archive.paths.includes("xl/workbook.xml")) throw new InputError(NOT_READ, { file });
    return (await import("./workbook.js")).openWorkbook(file, archive, sheet, decimal);
  }
  const text = isGzip(start) ? { ...source, bytes: await holdIfSmall(gunzip(source)) } : source;
  const opening = new TextDecoder().decode(await firstBytes(text.bytes));
  if (JSON_LINES.test(opening)) return (await import("./json-lines.js")).openJsonLines(text, decimal);
  if (!JSON_DOCUMENT.test(opening)) return openDelimited(text);
  throw new InputError("This is one JSON document. Save the table as JSON lines, with one object on each line.", {
    file,
  });
}

/** The bytes of a file's text, unpacked if it is gzipped. Parquet files and workbooks have none. */
export async function textBytes(source: Source): Promise<Bytes> {
  const start = await firstBytes(source.bytes);
  if (isParquet(start) || isZip(start)) return new Uint8Array();
  return isGzip(start) ? gunzip(source) : source.bytes;
}

/** The byte after the signature opens a page or the metadata, and cannot be text. */
function isParquet(start: Uint8Array): boolean {
  return startsWith(start, "PAR1\x15");
}

import { InputError, isInputError } from "@counterplay/checks";
import crc32 from "crc-32";
import type { Compressors, FileMetaData } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import { parquetMetadata } from "hyparquet/src/metadata.js";
import { parquetRead } from "hyparquet/src/read.js";
import { type Content, namedLayout } from "./content.js";
import { tooMany } from "./faults.js";
import { MAX_FILE_BYTES, MAX_PAGE_VALUES, MAX_PARQUET_VALUES } from "./limits.js";
import type { DecimalMark } from "./numbers.js";
import { findColumns, PARSERS, type ParquetColumn } from "./parquet-columns.js";
import type { RowVisitor } from "./rows.js";
import { allBytes, type Progress, type Source } from "./source.js";
import { mostUnpacked, tooLargeUnpacked } from "./unpack.js";

/** How much is decoded at a time. The first batch is small, as it is often all that is wanted. */
const BATCH = { firstRows: 1000, rows: 1 << 20, cells: 1 << 24 };

/** A Parquet file. Its rows stand in for lines, and are counted from 1. */
export async function openParquet(source: Source, decimal?: DecimalMark): Promise<Content> {
  const { name } = source;
  const refuse = (error: unknown): never => {
    if (isInputError(error)) throw error;
    throw new InputError("This Parquet file is damaged, cut short or encrypted. Fetch it again.", { file: name });
  };
  const bytes = await allBytes(source);
  const { metadata, columns, compressors } = await describe(bytes, name, decimal).catch(refuse);
  const file = {
    byteLength: bytes.length,
    slice: (start: number, end?: number): ArrayBuffer => new Uint8Array(bytes.subarray(start, end)).buffer,
  };
  const groups = metadata.row_groups.map((group) => Number(group.num_rows));
  const rows = groups.reduce((sum, count) => sum + count, 0);

  /** The values of each top-level field in these rows. */
  async function readBatch(rowStart: number, rowEnd: number): Promise<Map<string, unknown[]>> {
    const fields = new Map(columns.map(({ field }) => [field, new Array<unknown>(rowEnd - rowStart)]));
    let filled = 0;
    await parquetRead({
      ...{ file, metadata, compressors, rowStart, rowEnd, parsers: PARSERS, utf8: false },
      onChunk({ columnName, columnData, rowStart: first }) {
        const values = fields.get(columnName);
        const end = values ? Math.min(rowEnd, first + columnData.length) : 0;
        for (let row = Math.max(rowStart, first); values && row < end; row++, filled++) {
          values[row - rowStart] = columnData[row - first];
        }
      },
    });
    if (filled !== fields.size * (rowEnd - rowStart)) throw new Error("A column is short");
    return fields;
  }

  async function scan(visit: RowVisitor, onProgress?: Progress): Promise<void> {
    const most = Math.min(BATCH.rows, Math.ceil(BATCH.cells / columns.length));
    let start = 0;
    for (const count of groups) {
      for (const groupEnd = start + count; start < groupEnd; ) {
        onProgress?.(start / rows);
        const end = Math.min(groupEnd, start + (start === 0 ? BATCH.firstRows : most));
        const fields = await readBatch(start, end).catch(refuse);
        const values = columns.map(({ field }) => fields.get(field) ?? []);
        for (let row = start; row < end; row++) {
          const at = row - start;
          const cells = columns.map(({ textOf }, column) => textOf(values[column][at]));
          if (cells.some(Boolean) && !visit(cells, row + 1)) return;
        }
        start = end;
      }
    }
  }

  const header = columns.map((column) => column.name);
  return { findLayout: () => namedLayout(header, scan), countRows: async () => rows, scan };
}

async function describe(
  bytes: Uint8Array,
  file: string,
  decimal?: DecimalMark,
): Promise<{ metadata: FileMetaData; columns: ParquetColumn[]; compressors?: Compressors }> {
  const metadata = parquetMetadata(bytes);
  checkPages(bytes, metadata, file);
  const codecs = metadata.row_groups.flatMap((group) => group.columns.map((column) => column.meta_data?.codec));
  const isBuiltIn = codecs.every((codec) => codec === "UNCOMPRESSED" || codec === "SNAPPY");
  const compressors = isBuiltIn ? undefined : (await import("hyparquet-compressors")).compressors;
  return { ...(await findColumns(metadata, decimal)), compressors };
}

/** The library checks neither the sizes that pages claim nor their checksums. */
function checkPages(bytes: Uint8Array, metadata: FileMetaData, file: string): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const limit = mostUnpacked(bytes.length);
  const remedy = "Keep only the rows and columns that are needed.";
  let [size, values] = [0, 0];
  for (const { meta_data: column } of metadata.row_groups.flatMap((group) => group.columns)) {
    if (!column) throw new Error("A column is encrypted");
    const reader = { view, offset: Number(column.dictionary_page_offset || column.data_page_offset) };
    for (const end = reader.offset + Number(column.total_compressed_size); reader.offset < end; ) {
      const page = parquetHeader(reader);
      const count = (page.data_page_header ?? page.data_page_header_v2 ?? page.dictionary_page_header)?.num_values ?? 0;
      const { compressed_page_size: packed, uncompressed_page_size: unpacked, crc } = page;
      if (!(packed >= 0 && unpacked >= 0 && count >= 0)) throw new Error("A page has no size");
      size += unpacked;
      values += count;
      if (size > limit || unpacked > MAX_FILE_BYTES)
        throw tooLargeUnpacked(size > limit ? limit : MAX_FILE_BYTES, file);
      if (values > MAX_PARQUET_VALUES) throw tooMany(MAX_PARQUET_VALUES, "value", remedy, { file });
      if (count > MAX_PAGE_VALUES) throw tooMany(MAX_PAGE_VALUES, "value", "Save it with smaller pages.", { file });
      if (crc !== undefined && crc !== crc32.buf(bytes.subarray(reader.offset, reader.offset + packed))) {
        throw new InputError("This Parquet file is damaged: it fails a checksum. Fetch it again.", { file });
      }
      reader.offset += packed;
    }
  }
}

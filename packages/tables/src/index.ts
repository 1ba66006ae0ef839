export {
  allColumns,
  type Column,
  countsFrom,
  findColumn,
  firstCells,
  hasColumn,
  listColumns,
  plainName,
  positionOf,
} from "./columns.js";
export { csvLine, valueText } from "./csv-line.js";
export {
  type Detection,
  detect,
  detectTable,
  isPlan,
  type Named,
  planOf,
  TABLE_KEYS,
  type Table,
  type TableOptions,
} from "./detect.js";
export { blameGarbledText, checkFileSize, counted, notUtf8, question, tooMany } from "./faults.js";
export type { Hints } from "./layout.js";
export { MAX_FILE_BYTES, MAX_TEXT_BYTES } from "./limits.js";
export {
  EITHER_WAY,
  eitherWay,
  isMissing,
  looksNumeric,
  NumberReader,
  roughNumber,
  unsignedNumber,
} from "./numbers.js";
export { isWorkbook, textBytes } from "./open.js";
export { countRows, readMostRows, readRows } from "./read-rows.js";
export { badRow } from "./skipped-rows.js";
export {
  CHUNK_BYTES,
  chunksOf,
  firstBytes,
  HELD_BYTES,
  type Progress,
  type Source,
} from "./source.js";
export { namesSummary, startsSummary } from "./summaries.js";
export { isZip, openArchive } from "./unpack.js";

/** The limits on any table, which docs/limits.md states. */
export const MAX_FILE_BYTES = 1_000_000_000;
/** Text is read piece by piece, so there may be more of it. */
export const MAX_TEXT_BYTES = 10_000_000_000;
/** How many times its packed size a text over `MAX_FILE_BYTES` may be. */
export const MAX_PACKING = 100;
export const MAX_ROW_LENGTH = 16_000_000;
export const MAX_SKIPPED_ROWS = 200_000;
export const MAX_JSON_COLUMNS = 2000;
export const MAX_WORKBOOK_BYTES = 500_000_000;
export const MAX_WORKBOOK_CELLS = 30_000_000;
export const MAX_PARQUET_VALUES = 1_000_000_000;
export const MAX_PAGE_VALUES = 20_000_000;

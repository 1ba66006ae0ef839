/** The limits on any table, which docs/limits.md states. */
export const MAX_FILE_BYTES = 1_000_000_000;
export const MAX_ROW_LENGTH = 16_000_000;

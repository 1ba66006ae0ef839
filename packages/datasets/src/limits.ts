/** The readers' limits, which docs/limits.md states. */
export const MAX_RATING_LINES = 100_000_000;
export const MAX_IDS = 5_000_000;
export const MAX_TEXT_MATRIX_CELLS = 100_000_000;

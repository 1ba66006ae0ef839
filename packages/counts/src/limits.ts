/** The reader's limits, which docs/limits.md states. */
export const MAX_COUNT_ROWS = 10_000_000;
export const MAX_COUNT_YEARS = 100;
export const MAX_COUNT_SLOTS = 10_000_000;

export type { ComingDay, CountDay, Counts } from "./counts.js";
export { COUNTS_KEYS, type CountsOptions, type ReadingsOptions } from "./options.js";
export { parseCounts } from "./parse-counts.js";
export { type Moments, parseMoments } from "./parse-moments.js";
export { parseReadings } from "./parse-readings.js";
export { type CountsPlan, planCounts } from "./plan.js";
export { previewTable, type TablePreview } from "./preview-table.js";
export type { Readings } from "./readings.js";
export { splitCounts } from "./split-counts.js";

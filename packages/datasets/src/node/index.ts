export { type DownloadOptions, datasetNames, downloadDataset } from "./download.js";
export { readCounts, readMatrix, readRatings } from "./read-files.js";
export { readInput } from "./read-input.js";

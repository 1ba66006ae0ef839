import type { Content } from "./content.js";
import { openDelimited } from "./delimited.js";
import { checkFileSize } from "./faults.js";
import { MAX_TEXT_BYTES } from "./limits.js";
import type { Source } from "./source.js";

export async function openContent(source: Source, _options: object): Promise<Content> {
  checkFileSize(source.bytes.length, MAX_TEXT_BYTES, source.name);
  return openDelimited({ ...source, onProgress: undefined });
}

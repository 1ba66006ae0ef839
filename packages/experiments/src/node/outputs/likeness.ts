import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { chunksOf } from "./receipt.js";

interface Kind {
  readonly name: RegExp;
  readonly start: RegExp;
  /** For a kind that users write too: the output that is always written with it. */
  readonly beside?: (name: string) => string;
}

const chartOf = (name: string): string => name.replace(/\w+$/, "svg");

const KINDS: readonly Kind[] = [
  { name: /\.html$/, start: /^<!doctype html>.*content="default-src &#39;none&#39;; style-src &#39;unsafe-inline/s },
  { name: /\.svg$/i, start: /^<svg xmlns="[^"]*" role="img" [^>]* font-family="system-ui,sans-serif"/ },
  { name: /\.nfg$/i, start: /^NFG 1 R ".*\.\w+" \{/ },
  { name: /\.json$/i, start: /^\{\n {2}"(fingerprint": "|machine": \{.*\n {2}"timings": \[)/s },
  { name: /^results\.csv$/, start: /^.*seed,trial,/, beside: () => "resolved-spec.json" },
  { name: /\.csv$/, start: /^.*,paper\b/, beside: chartOf },
  { name: /\.yaml$/, start: /^version: 1\r?\ntitle: /, beside: chartOf },
];

/** Whether a file with no receipt began as one of Counterplay's outputs. Nothing can tell if it was edited since. */
export function looksLikeOutput(file: string): boolean {
  const kind = KINDS.find(({ name }) => name.test(basename(file)));
  if (!kind || !statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const [start = ""] = chunksOf(file);
  if (!kind.start.test(start.toString())) return false;
  return !kind.beside || looksLikeOutput(join(dirname(file), kind.beside(basename(file))));
}

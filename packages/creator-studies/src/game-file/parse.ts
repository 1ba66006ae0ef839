import { checkKeys, InputError } from "@counterplay/checks";
import type { Matrix } from "@counterplay/datasets";
import { checkDecoded, checkShape, parseDocument } from "@counterplay/documents";
import { isNfg, parseNfg } from "@counterplay/finite-game";
import type { GameDescription } from "./description.js";
import { inlineMatrix } from "./inline-matrix.js";
import { gameFile } from "./schema.js";

export interface ParseGameOptions {
  /** The file's name, for messages and to tell its format. */
  readonly file?: string;
  /** Fetches the matrix when `relevance` is a path. */
  readonly loadMatrix?: (path: string) => Matrix | Promise<Matrix>;
}

/** Reads the text of a game file: JSON, YAML or Gambit .nfg. */
export async function parseGame(text: string, given: ParseGameOptions = {}): Promise<GameDescription> {
  const { file, loadMatrix } = checkKeys("parseGame", given, ["file", "loadMatrix"]);
  if (isNfg(text) || /\.nfg$/i.test(file ?? "")) {
    checkDecoded(text, file);
    const { actionCounts, playerNames, actionNames, payoffTable } = parseNfg(text, { file });
    return { file, actionCounts, playerNames, actionNames, payoffs: payoffTable };
  }
  const document = await parseDocument(text, file);
  const lists = (document as { relevance?: unknown } | undefined)?.relevance;
  // Nested lists may hold millions of numbers, so `inlineMatrix` checks them in the validator's place.
  const isInline = Array.isArray(lists);
  const checked = checkShape(gameFile, isInline ? { ...(document as object), relevance: [] } : document, file);
  const { version: _, relevance: path, ...options } = checked;
  if (isInline) return { ...options, file, relevance: inlineMatrix(lists, file) };
  if (!loadMatrix)
    throw new InputError("relevance is a path, but no files can be read here. Use nested lists.", { file });
  return { ...options, file, relevance: await loadMatrix(path as string) };
}

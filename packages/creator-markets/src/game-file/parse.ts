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
  /** Fetches the matrix when `relevance` or `tastes`, which is the key, is a path. */
  readonly loadMatrix?: (path: string, key: string) => Matrix | Promise<Matrix>;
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
  const key = document instanceof Object && "tastes" in document ? "tastes" : "relevance";
  const lists = (document as Record<string, unknown> | undefined)?.[key];
  // Nested lists may hold millions of numbers, so `inlineMatrix` checks them in the validator's place.
  const isInline = Array.isArray(lists);
  const checked = checkShape(gameFile, isInline ? { ...(document as object), [key]: [] } : document, file);
  const { version: _, relevance, tastes, ...options } = checked;
  function refuse(problem: string): never {
    throw new InputError(problem, { file });
  }
  if (!relevance && !tastes) refuse(`relevance is missing. Give ${gameFile.expectations.relevance}, or give tastes.`);
  if (relevance && tastes) refuse("relevance is for items that exist, and tastes for new ones. Give only one of them.");
  if (tastes && (options.costs || typeof options.creators !== "number")) {
    refuse("with tastes there is no list of items. Give creators as a count, and no costs.");
  }
  const matrix = isInline
    ? inlineMatrix(key, lists, file)
    : ((await loadMatrix?.(lists as string, key)) ??
      refuse(`${key} is a path, but no files can be read here. Use nested lists.`));
  return { ...options, file, [key]: matrix } as GameDescription;
}

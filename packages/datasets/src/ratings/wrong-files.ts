import { InputError, mention, phrase } from "@counterplay/checks";
import { allColumns, firstBytes, type Source, type Table, textBytes } from "@counterplay/tables";
import { COUNT_NAMES, columnsNamed, GENRE_NAMES, NAMES, TITLE_NAMES } from "./column-names.js";
import { fileName } from "./file-name.js";
import { findOldList, RELEASES } from "./movielens.js";
import type { RatingsOptions } from "./options.js";
import type { Side } from "./sides.js";

const GAMBIT = /^\s*NFG \d/;
/** A key of a game file with the start of its matrix, in YAML or JSON. A rating named `relevance` is a number. */
const GAME_KEY = /(^|[\n{,]) *"?(relevance|tastes|creators)"? *:\s*(#|[[-]\s*[[-]|\S*\.(npy|csv))/;

/** Stops at a game file or at one of MovieLens's older lists, which their start gives away. */
export async function refuseOtherFiles(source: Source, { userColumn }: RatingsOptions): Promise<void> {
  const start = new TextDecoder().decode(await firstBytes(await textBytes(source)));
  if (GAMBIT.test(start) || GAME_KEY.test(start)) {
    throw new InputError("This is a game file, not a log of ratings or plays.", {
      code: "game-file",
      file: source.name,
    });
  }
  const list = await findOldList(source);
  if (list && userColumn === undefined) throw listInPlaceOfLog(list.side, source.name);
}

/** Stops at a list of items, whose rows would otherwise pass for events. */
export function refuseList(table: Table, { userColumn }: RatingsOptions): void {
  if (userColumn !== undefined) return;
  const has = (names: readonly RegExp[]): boolean => columnsNamed(table, allColumns(table), names).length > 0;
  const listsItems = has(TITLE_NAMES) && has(GENRE_NAMES) && !has([...NAMES.user, ...NAMES.rating, ...COUNT_NAMES]);
  if (listsItems) throw listInPlaceOfLog("item", table.file);
}

export function listInPlaceOfLog(side: Side, file: string): InputError {
  const name = fileName(file);
  const log = RELEASES.find(({ movies, users }) => name === movies || name === users)?.ratings;
  const remedy = phrase`Give ${log ?? "the log"} in its place. This file can go with it as ${mention(`${side}File`)}.`;
  const problem = phrase`This is a list of ${side}s, not a log of ratings or plays. ${remedy}`;
  return new InputError(problem, { code: `${side}-file`, file });
}

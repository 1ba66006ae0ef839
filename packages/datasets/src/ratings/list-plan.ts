import { InputError, mention, phrase } from "@counterplay/checks";
import {
  allColumns,
  type Column,
  type Detection,
  detect,
  findColumn,
  hasColumn,
  listColumns,
  plainName,
  positionOf,
  question,
  type Source,
  type Table,
} from "@counterplay/tables";
import { columnsNamed, GENRE_NAMES, goesBy, ID_NAME, NAMES, TITLE_NAMES } from "./column-names.js";
import { findOldList, listSource } from "./movielens.js";
import type { RatingsOptions } from "./options.js";
import { GROUP, type Side } from "./sides.js";

/** How an item file or a user file will be read. Columns are counted from 0. */
export interface ListPlan {
  readonly table: Table;
  /** The creator or the segment. */
  readonly group?: number;
  readonly title?: number;
  readonly genres?: number;
  /** In place of `genres`, the genres that the last columns flag. */
  readonly flags?: readonly string[];
}

/** Plans the item file or the user file, if one was given. */
export async function planList(side: Side, options: RatingsOptions): Promise<Detection<ListPlan> | undefined> {
  const file = options[`${side}File`];
  if (file === undefined) return undefined;
  if (typeof file?.bytes !== "object" || typeof file.name !== "string") {
    throw new InputError(phrase`${mention(`${side}File`)} must have a name and bytes.`, { code: "bad-value" });
  }
  const option = `${GROUP[side]}Column` as const;
  const detection = await detectList(side, file, options[option]);
  if (!detection.plan || options[option] !== undefined) return detection;
  const { table, title, genres, flags } = detection.plan;
  if ((title ?? genres ?? flags) !== undefined) return detection;
  const columns = allColumns(table);
  const problem = phrase`Which column holds the ${GROUP[side]}? Give ${mention(option)}, from ${listColumns(table, columns)}.`;
  return { question: question(problem, columns.map(positionOf), table).toData(), table };
}

export async function detectList(side: Side, file: Source, groupColumn?: Column): Promise<Detection<ListPlan>> {
  const old = await findOldList(file);
  if (old && old.side !== side) {
    const problem = phrase`This is MovieLens's list of ${old.side}s. Give it as ${mention(`${old.side}File`)}.`;
    throw new InputError(problem, { file: file.name });
  }
  const isGroupName = (cell: string): boolean =>
    groupColumn !== undefined && plainName(cell) === plainName(String(groupColumn));
  const isName = (cell: string): boolean => isGroupName(cell) || goesBy(cell, [...NAMES[side], ID_NAME]);
  const isHeader = (cells: readonly string[]): boolean =>
    cells.some(isName) && !cells.some((cell) => /^\d+$/.test(cell));

  return detect(await listSource(file), { separator: old?.separator }, { isHeader, mayBeWords: true }, (found) => {
    const isOld = old?.header.length === found.width;
    const table = isOld && !found.header ? { ...found, header: old.header } : found;
    const hasGroup = groupColumn !== undefined && hasColumn(table, groupColumn);
    const group = hasGroup ? findColumn(table, groupColumn, `${GROUP[side]}Column`) : undefined;
    if (side === "user") return { table, group };
    const rest = allColumns(table).filter((column) => column !== group);
    const [title] = columnsNamed(table, rest, TITLE_NAMES);
    const [genres] = columnsNamed(table, allColumns(table), GENRE_NAMES);
    return { table, group, title, genres, flags: isOld ? old.flags : undefined };
  });
}

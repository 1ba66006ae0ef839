import { InputError, mention, phrase, quote } from "@counterplay/checks";
import {
  type Detection,
  detect,
  findColumn,
  hasColumn,
  type Named,
  plainName,
  type Source,
  type Table,
} from "@counterplay/tables";
import { type Columns, chooseColumns } from "./choose-columns.js";
import { goesBy, NAMES, ROLES } from "./column-names.js";
import { type ListPlan, planList } from "./list-plan.js";
import type { RatingsOptions } from "./options.js";
import { type BySide, GROUP, SIDES } from "./sides.js";
import { refuseList, refuseOtherFiles } from "./wrong-files.js";

/** How a table of ratings will be read, as plain data. */
export interface RatingsPlan extends Columns {
  readonly options: Named<RatingsOptions>;
  readonly table: Table;
  /** The columns of the log that hold the items' creators and the users' segments. */
  readonly groups: BySide<number>;
  /** The item file and the user file. */
  readonly lists: BySide<ListPlan>;
}

export async function planRatingsTable(
  source: Source,
  options: Named<RatingsOptions>,
): Promise<Detection<RatingsPlan>> {
  checkOptions(options);
  await refuseOtherFiles(source, options);
  const lists: BySide<ListPlan> = {};
  for (const side of SIDES) {
    const list = await planList(side, options);
    if (list?.question) return list;
    if (list) lists[side] = list.plan;
  }
  const isHeader = (cells: readonly string[], next?: readonly string[]): boolean => namesLog(options, cells, next);
  return detect(source, options, { isHeader, mayBeWords: true }, (table) => {
    refuseList(table, options);
    const groups: BySide<number> = {};
    for (const side of SIDES) {
      const option = `${GROUP[side]}Column` as const;
      const given = options[option];
      if (given === undefined || lists[side]?.group !== undefined) continue;
      groups[side] = findGroupColumn(table, given, option, lists[side]?.table);
    }
    return { options, table, groups, lists, ...chooseColumns(table, options, Object.values(groups)) };
  });
}

function checkOptions({ scale, implicit }: RatingsOptions): void {
  if (implicit !== undefined && typeof implicit !== "boolean") {
    const problem = phrase`${mention("implicit")} must be true or false, not ${quote(implicit)}.`;
    throw new InputError(problem, { code: "bad-value" });
  }
  if (scale && !(Number.isFinite(scale.min) && Number.isFinite(scale.max) && scale.max > scale.min)) {
    const problem = phrase`${mention("scale")} must be a number and a higher one, not ${quote(scale.min)} and ${quote(scale.max)}.`;
    throw new InputError(problem, { code: "bad-value" });
  }
}

function namesLog(options: RatingsOptions, cells: readonly string[], next: readonly string[] = []): boolean {
  // pandas numbers unnamed columns. The row is a rating instead if the next is by user 0 too.
  if (/^,?0,1(,2(,3)?)?$/.test(cells.join()) && (cells[0] === "" || next[0] !== "0")) return true;
  const names = cells.map(plainName);
  const known = ROLES.filter((role) => {
    const given = plainName(String(options[`${role}Column`] ?? ""));
    return cells.some((cell, at) => goesBy(cell, NAMES[role]) || (given !== "" && names[at] === given));
  });
  return known.length >= 2 && !names.some((name) => /^\d+$/.test(name));
}

/** A column that neither table has was most likely meant for the list, so its columns are the ones to offer. */
function findGroupColumn(log: Table, column: string | number, option: string, list?: Table): number {
  return findColumn(list && !hasColumn(log, column) ? list : log, column, option);
}

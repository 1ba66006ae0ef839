import { InputError, phrase } from "@counterplay/checks";
import { blameGarbledText, isPlan, looksNumeric, type Named, planOf, type Source } from "@counterplay/tables";
import { between } from "../progress.js";
import { asImplicit } from "./as-implicit.js";
import { asRatings } from "./as-ratings.js";
import { mentionColumns, ROLES } from "./column-names.js";
import { meaningOf } from "./meaning.js";
import type { RatingsOptions } from "./options.js";
import { planRatingsTable, type RatingsPlan } from "./plan.js";
import type { Ratings } from "./ratings.js";
import { withList } from "./read-list.js";
import { type Log, readLog } from "./read-log.js";
import { renumber } from "./repeats.js";
import { MOST_STEPS } from "./scale.js";
import { SIDES } from "./sides.js";
import { listInPlaceOfLog } from "./wrong-files.js";

/** In a shorter log, it may be chance that no id comes twice. */
const FEWEST_LISTED = 20;
/** About how much of the work comes before the repeats are merged. */
const READING_SHARE = 0.85;

export async function ratingsFromTable(source: Source, how: RatingsPlan | Named<RatingsOptions>): Promise<Ratings> {
  const plan = isPlan(how) ? how : planOf(await planRatingsTable(source, how));
  return readAsPlanned(source, plan).catch(blameGarbledText);
}

async function readAsPlanned({ onProgress, ...source }: Source, plan: RatingsPlan): Promise<Ratings> {
  const log = await readLog({ ...source, onProgress: between(onProgress, 0, READING_SHARE) }, plan);
  checkOrder(plan, log);
  const meaning = meaningOf(plan, log.entries.values);
  const merging = between(onProgress, READING_SHARE, 1);
  const { kind, entries, scale, notes } =
    meaning === "ratings" ? await asRatings(source, plan, log, merging) : asImplicit(plan, log, meaning, merging);
  // A row that was left out may have been the only one of its user or item.
  const positions = {
    user: renumber(entries.users, log.ids.user.length),
    item: renumber(entries.items, log.ids.item.length),
  };
  const [itemIds, userIds] = SIDES.map((side) => positions[side].map((at) => log.ids[side][at]));
  let ratings: Ratings = {
    name: plan.options.name,
    synthetic: false,
    kind,
    ...entries,
    userIds,
    itemIds,
    scale,
    notes: [...plan.notes, ...notes, ...log.notes],
  };
  for (const side of SIDES) {
    ratings = await withList(log.groups[side]?.addTo(ratings, positions[side]) ?? ratings, side, plan);
  }
  return ratings;
}

/** Stops a file whose columns, taken by their order, cannot be what they were taken for. */
function checkOrder({ table, byOrder, rating }: RatingsPlan, { ids, entries: { values } }: Log): void {
  for (const side of SIDES) {
    const own = ids[side];
    const isList = !byOrder.includes(side) && own.length === values.length && own.length >= FEWEST_LISTED;
    if (isList && rating === undefined && byOrder.length > 0) throw listInPlaceOfLog(side, table.file);

    if (!byOrder.includes(side) || !byOrder.includes("rating")) continue;
    const likeRatings = own.length <= MOST_STEPS && own.every(looksNumeric);
    if (!likeRatings || !values.every(Number.isInteger) || new Set(values).size <= MOST_STEPS) continue;
    const problem = `The column taken for the ${side} has only ${own.length} different numbers, so it may hold the ratings.`;
    throw new InputError(phrase`${problem} Give ${mentionColumns(ROLES)}.`, table);
  }
}

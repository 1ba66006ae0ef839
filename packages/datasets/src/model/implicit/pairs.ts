import { InputError } from "@counterplay/checks";
import { type ModelShape, modelShape, type RatingTable } from "../rating-table.js";

/** Distinct pairs of a user and an item, with the size of each one's count. */
export interface Pairs extends Pick<RatingTable, "users" | "items" | "values"> {
  readonly shape: ModelShape;
}

export function checkPairs(table: RatingTable, dimensions?: number): Pairs {
  const { users, items, values } = table;
  const shape = modelShape(table, dimensions);
  const at = values.findIndex((value) => value <= 0);
  if (at >= 0) throw new InputError(`Pair ${at + 1} has the count ${values[at]}. Counts must be above 0.`);
  return { users, items, values, shape };
}

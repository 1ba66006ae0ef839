import { checkInteger, InputError } from "@counterplay/checks";
import type { Ratings } from "../ratings/ratings.js";

/** The part of `Ratings` that training reads. It has no text, so it is cheap to send to a worker. */
export type RatingTable = Pick<Ratings, "users" | "items" | "values" | "scale">;

export interface ModelShape {
  readonly users: number;
  readonly items: number;
  readonly dimensions: number;
}

export interface ValueRange {
  readonly min: number;
  readonly max: number;
  readonly text: string;
}

const MOST_RATINGS = 60_000_000;
const MOST_DIMENSIONS = 256;
const MOST_PARAMETERS = 120_000_000;
const RATINGS: ValueRange = { min: -1e12, max: 1e12, text: "between -1e12 and 1e12" };

/** Counts users and items, and refuses a table that is malformed or too large to train on. */
export function modelShape({ users, items, values }: RatingTable, dimensions = 32, range = RATINGS): ModelShape {
  checkInteger("dimensions", dimensions, { min: 0, max: MOST_DIMENSIONS });
  if (values.length === 0) throw new InputError("There are no ratings to learn from.");
  if (values.length > MOST_RATINGS) {
    throw new InputError(`${values.length} ratings are over the limit of ${MOST_RATINGS}. Keep a sample of the users.`);
  }
  if (users.length !== values.length || items.length !== values.length) {
    throw new InputError("users, items and values must have one entry for each rating.");
  }
  let lastUser = 0;
  let lastItem = 0;
  for (let at = 0; at < values.length; at++) {
    if (!(users[at] >= 0 && items[at] >= 0 && values[at] >= range.min && values[at] <= range.max)) {
      throw new InputError(
        `Rating ${at + 1} has user ${users[at]}, item ${items[at]} and value ${values[at]}. ` +
          `Positions must be 0 or more, and values ${range.text}.`,
      );
    }
    lastUser = Math.max(lastUser, users[at]);
    lastItem = Math.max(lastItem, items[at]);
  }
  const shape = { users: lastUser + 1, items: lastItem + 1, dimensions };
  if ((shape.users + shape.items) * (dimensions + 4) > MOST_PARAMETERS) {
    throw new InputError(
      `${shape.users} users and ${shape.items} items are too many for ${dimensions} dimensions, where the limit is ` +
        `${Math.floor(MOST_PARAMETERS / (dimensions + 4))} together. Use fewer dimensions, or keep a sample of the users.`,
    );
  }
  return shape;
}

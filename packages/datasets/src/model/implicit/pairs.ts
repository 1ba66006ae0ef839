import { InputError } from "@counterplay/checks";
import { type Rng, shuffle } from "@counterplay/rng";
import { type ModelShape, modelShape, type RatingTable, type ValueRange } from "../rating-table.js";

/** Distinct pairs of a user and an item, with the size of each one's count. */
export interface Pairs extends Pick<RatingTable, "users" | "items" | "values"> {
  readonly shape: ModelShape;
}

const FEWEST_PAIRS = 100;
const COUNTS: ValueRange = { min: Number.MIN_VALUE, max: Number.MAX_VALUE, text: "finite and above 0" };
const HELD_SHARE = 0.2;

export function checkPairs(table: RatingTable, dimensions?: number): Pairs {
  const { users, items, values } = table;
  if (values.length < FEWEST_PAIRS) {
    throw new InputError(
      `There is too little to learn from: at least ${FEWEST_PAIRS} different pairs of a user and an item are ` +
        `needed, and this has ${values.length}. Give a longer log.`,
    );
  }
  const shape = modelShape(table, dimensions, COUNTS);
  if (values.length === shape.users * shape.items) {
    throw new InputError("There is too little to learn from: every user has every item. Give a log with more items.");
  }
  return { users, items, values, shape };
}

/** 1 for a random fifth of the pairs. */
export function holdOut({ values }: Pairs, rng: Rng): Uint8Array {
  const held = new Uint8Array(values.length);
  for (let at = 0; at < held.length; at++) held[at] = rng.uniform() < HELD_SHARE ? 1 : 0;
  return held;
}

/** How many pairs that are not hidden each of `count` users or items has. */
export function countPairs(owners: Int32Array, count: number, hidden: Uint8Array): Int32Array {
  const sizes = new Int32Array(count);
  for (let at = 0; at < owners.length; at++) sizes[owners[at]] += 1 - hidden[at];
  return sizes;
}

/** The pairs that are not hidden, of users who are drawn at random until they have `enough` of them. */
export function sampleUsers(pairs: Pairs, hidden: Uint8Array, enough: number, rng: Rng): Pairs {
  const sizes = countPairs(pairs.users, pairs.shape.users, hidden);
  const places = new Int32Array(sizes.length).fill(-1);
  let drawn = 0;
  let size = 0;
  const everyone = sizes.map((_, user) => user);
  for (const user of shuffle(rng, everyone)) {
    if (size >= enough) break;
    places[user] = drawn++;
    size += sizes[user];
  }
  const [users, items, values] = [new Int32Array(size), new Int32Array(size), new Float32Array(size)];
  for (let at = 0, kept = 0; kept < size; at++) {
    if (hidden[at] || places[pairs.users[at]] < 0) continue;
    users[kept] = places[pairs.users[at]];
    items[kept] = pairs.items[at];
    values[kept++] = pairs.values[at];
  }
  return { users, items, values, shape: { ...pairs.shape, users: drawn } };
}

import { checkKeys, InputError } from "@counterplay/checks";
import { MOST_CREATORS } from "@counterplay/ranked-lists";

const MOST_USERS = 10_000_000;
const MOST_GRADED_BYTES = 3e9;
const MOST_BINARY_SCORES = 4e9;

export interface MarketSize {
  /** Only items that some creator can make count. */
  readonly items: number;
  readonly users: number;
  readonly creators: number;
  /** False for 0/1 relevance, and "wide" for scores that need 64 bits. */
  readonly graded: boolean | "wide";
}

/** Refuses a market that would not fit in memory, before any is taken. */
export function checkMarketSize(size: MarketSize): void {
  const { items, users, creators, graded } = checkKeys("checkMarketSize", size, [
    "items",
    "users",
    "creators",
    "graded",
  ]);
  const count = (value: number): string => Math.floor(value).toLocaleString("en");
  if (creators > MOST_CREATORS) {
    throw new InputError(`${count(creators)} creators are more than the limit of ${count(MOST_CREATORS)}. Use fewer.`);
  }
  if (users > MOST_USERS) {
    throw new InputError(
      `${count(users)} users are more than the limit of ${count(MOST_USERS)}. Use a sample of them.`,
    );
  }
  const mostScores = graded ? MOST_GRADED_BYTES / (graded === "wide" ? 12 : 4) : MOST_BINARY_SCORES;
  // Rows are padded to a whole vector.
  if (items * Math.max(users, graded ? 4 : 128) > mostScores) {
    throw new InputError(
      `${count(items)} items for ${count(users)} users are more than the limit of ${count(mostScores)} ` +
        `${graded ? "graded" : "0/1"} scores. Use fewer users, fewer creators or smaller catalogues.`,
    );
  }
}

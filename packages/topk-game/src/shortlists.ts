import { InputError } from "@counterplay/checks";
import { LARGEST_NUMBER } from "@counterplay/ranked-lists";

/**
 * Relevance for markets of thousands of creators: each user has a few items, and is never shown another. A list that
 * they cannot fill ends with blank items.
 */
export interface Shortlists {
  readonly items: number;
  /** Where each user's entries start, and the last user's end. */
  readonly starts: Int32Array;
  /** Each entry's item, and its relevance, which is above 0. A user's entries go from the best down. */
  readonly listed: Int32Array;
  readonly scores: Float32Array | Float64Array;
}

export function checkShortlists(lists: Shortlists): Shortlists {
  const { items, starts, listed, scores } = lists;
  const lastListedBy = new Int32Array(items).fill(-1);
  for (let user = 0; user + 1 < starts.length; user++) {
    for (let at = starts[user], above = LARGEST_NUMBER; at < starts[user + 1]; above = scores[at++]) {
      if (!(scores[at] > 0 && scores[at] <= above && lastListedBy[listed[at]] < user)) {
        throw new InputError(
          `User ${user}'s shortlist must hold distinct items, with scores above 0 in falling order.`,
        );
      }
      lastListedBy[listed[at]] = user;
    }
  }
  return lists;
}

/** The entries again, for each of `rowCount` rows: `rows` has each entry's. */
export function entriesByRow(
  { starts, scores }: Shortlists,
  rows: Int32Array,
  rowCount: number,
): { starts: Int32Array; users: Int32Array; scores: Float64Array } {
  const rowStarts = new Int32Array(rowCount + 1);
  for (const row of rows) rowStarts[row + 1]++;
  for (let row = 0; row < rowCount; row++) rowStarts[row + 1] += rowStarts[row];
  const next = rowStarts.slice();
  const byRow = { starts: rowStarts, users: new Int32Array(rows.length), scores: new Float64Array(rows.length) };
  for (let user = 0; user + 1 < starts.length; user++) {
    for (let at = starts[user]; at < starts[user + 1]; at++) {
      byRow.users[next[rows[at]]] = user;
      byRow.scores[next[rows[at]]++] = scores[at];
    }
  }
  return byRow;
}

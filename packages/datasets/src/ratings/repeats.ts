import type { Progress } from "@counterplay/tables";
import type { Ratings } from "./ratings.js";
import type { Side } from "./sides.js";

export type Entries = Pick<Ratings, "users" | "items" | "values">;

const USERS_A_REPORT = 1024;

/** Leaves one entry for each user and item, where its last stood, in place and in linear time. */
export function mergeRepeats(
  entries: Entries,
  ids: Record<Side, readonly string[]>,
  keep: "last" | "sum",
  onProgress: Progress,
): Entries {
  const { users, items, values } = entries;
  const { order, ends } = byUser(users, ids.user.length);
  const lastUser = new Int32Array(ids.item.length).fill(-1);
  const lastEntry = new Int32Array(ids.item.length);
  // Single precision would lose small counts beside a large total.
  const totals = new Float64Array(ids.item.length);
  for (let user = 0, at = 0; user < ids.user.length; user++) {
    if (user % USERS_A_REPORT === 0) onProgress(at / order.length);
    for (; at < ends[user]; at++) {
      const entry = order[at];
      const item = items[entry];
      if (lastUser[item] === user) {
        const earlier = lastEntry[item];
        users[earlier] = -1;
        if (keep === "sum") {
          totals[item] = (totals[item] || values[earlier]) + values[entry];
          values[entry] = totals[item];
        }
      } else totals[item] = 0;
      lastUser[item] = user;
      lastEntry[item] = entry;
    }
  }
  onProgress(1);
  return keepEntries(entries, (entry) => users[entry] >= 0);
}

/** Filters in place. */
export function keepEntries({ users, items, values }: Entries, isKept: (entry: number) => boolean): Entries {
  let kept = 0;
  for (let entry = 0; entry < users.length; entry++) {
    if (!isKept(entry)) continue;
    users[kept] = users[entry];
    items[kept] = items[entry];
    values[kept++] = values[entry];
  }
  return { users: users.subarray(0, kept), items: items.subarray(0, kept), values: values.subarray(0, kept) };
}

/** Closes, in place, the gaps that users or items with no entry leave in their numbers. Gives the old number of each. */
export function renumber(members: Int32Array, count: number): number[] {
  const numbers = new Int32Array(count).fill(-1);
  for (let entry = 0; entry < members.length; entry++) numbers[members[entry]] = 0;
  const old: number[] = [];
  for (let member = 0; member < count; member++) if (numbers[member] === 0) numbers[member] = old.push(member) - 1;
  if (old.length < count) for (let entry = 0; entry < members.length; entry++) members[entry] = numbers[members[entry]];
  return old;
}

/** The entries sorted by user, and where each user's end. */
function byUser(users: Int32Array, userCount: number): { order: Int32Array; ends: Int32Array } {
  const next = new Int32Array(userCount + 1);
  for (let entry = 0; entry < users.length; entry++) next[users[entry] + 1]++;
  for (let user = 0; user < userCount; user++) next[user + 1] += next[user];
  const order = new Int32Array(users.length);
  for (let entry = 0; entry < users.length; entry++) order[next[users[entry]]++] = entry;
  return { order, ends: next };
}

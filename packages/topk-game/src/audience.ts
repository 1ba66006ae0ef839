import type { RelevanceRows } from "./relevance.js";

/** The users as an engine sees them, with a row for each item that can be made. */
export interface Audience extends RelevanceRows {
  readonly weights: Float64Array;
}

/** Users of equal weight are counted faster than weighted ones, so a merge must shrink the audience this much. */
const WORTHWHILE_SHRINK = 3;

/** Merges users who score every item alike into one with their total weight, if that is worth it. */
export function mergeAlikeUsers(audience: Audience): Audience & { readonly columnOf?: Int32Array } {
  const groupOf = groupAlikeUsers(audience, audience.users / WORTHWHILE_SHRINK);
  if (!groupOf) return audience;
  const members: number[] = [];
  const weights: number[] = [];
  groupOf.forEach((group, user) => {
    members[group] = user;
    weights[group] = (weights[group] ?? 0) + audience.weights[user];
  });
  return {
    items: audience.items,
    users: members.length,
    columnOf: groupOf,
    weights: Float64Array.from(weights),
    row(item) {
      const scores = audience.row(item);
      return members.map((user) => scores[user]);
    },
  };
}

/** Splits the users by one item after another. Real audiences pass `mostGroups` within a few items, and cost little. */
function groupAlikeUsers({ items, users, row }: Audience, mostGroups: number): Int32Array | undefined {
  const groupOf = new Int32Array(users);
  const firstMembers = [0];
  for (let item = 0; item < items; item++) {
    const scores = row(item);
    const splits = new Map<number, Map<number, number>>();
    for (let user = 0; user < users; user++) {
      const group = groupOf[user];
      if (scores[user] === scores[firstMembers[group]]) continue;
      const byScore = splits.get(group) ?? new Map<number, number>();
      groupOf[user] = byScore.get(scores[user]) ?? firstMembers.push(user) - 1;
      if (firstMembers.length > mostGroups || Number.isNaN(scores[user])) return undefined;
      splits.set(group, byScore.set(scores[user], groupOf[user]));
    }
  }
  return groupOf;
}

import { type Rng, sampleDistinct } from "@counterplay/rng";
import { bestItems } from "../best-items.js";
import type { Embeddings } from "../embeddings.js";
import type { Pairs } from "./pairs.js";

const LIST_LENGTH = 10;
const DISCOUNTS = Array.from({ length: LIST_LENGTH }, (_, place) => 1 / Math.log2(place + 2));

/** Gives a model's NDCG@10 for each of at most `most` users with held-out pairs. Her other items are not ranked. */
export function ndcgScorer(pairs: Pairs, held: Uint8Array, most: number, rng: Rng): (model: Embeddings) => number[] {
  const tested = new Uint8Array(pairs.shape.users);
  for (let at = 0; at < held.length; at++) tested[pairs.users[at]] |= held[at];
  const all = [...tested.keys()].filter((user) => tested[user]);
  const users = all.length > most ? sampleDistinct(rng, all.length, most).map((at) => all[at]) : all;
  const places = new Int32Array(tested.length).fill(-1);
  for (const [place, user] of users.entries()) places[user] = place;
  const barred = users.map((): number[] => []);
  const wanted = users.map(() => new Set<number>());
  for (let at = 0; at < held.length; at++) {
    const place = places[pairs.users[at]];
    if (place < 0) continue;
    if (held[at]) wanted[place].add(pairs.items[at]);
    else barred[place].push(pairs.items[at]);
  }
  return (model) => {
    const { items } = bestItems(model, { users, count: LIST_LENGTH, barred });
    return wanted.map((own, user) => {
      let gain = 0;
      let ideal = 0;
      for (let place = 0; place < LIST_LENGTH; place++) {
        if (own.has(items[user * LIST_LENGTH + place])) gain += DISCOUNTS[place];
        if (place < own.size) ideal += DISCOUNTS[place];
      }
      return gain / ideal;
    });
  };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

import type { Rng } from "@counterplay/rng";
import { type ImplicitSettings, implicitFitter } from "./fit.js";
import { holdOut, mean, ndcgScorer } from "./ndcg.js";
import type { Pairs } from "./pairs.js";

export const POPULARITY_ALONE: ImplicitSettings = {
  tastes: false,
  unseenWeight: 0.1,
  penalty: 4,
  countPower: 0,
  popularity: 1,
};

export function chooseSettings(
  all: Pairs,
  hidden: Uint8Array,
  rng: Rng,
  onProgress?: (share: number) => void,
): ImplicitSettings {
  const shown = (_: number, at: number): boolean => !hidden[at];
  const pairs = {
    users: all.users.filter(shown),
    items: all.items.filter(shown),
    values: all.values.filter(shown),
    shape: all.shape,
  };
  const held = holdOut(pairs.values.length, 0.2, rng.child("split"));
  const learn = implicitFitter(pairs, held);
  const score = ndcgScorer(pairs, held, 3000, rng.child("users"));
  const candidates = [
    POPULARITY_ALONE,
    ...[2, 5, 12].map((penalty) => ({ tastes: true, unseenWeight: 0.1, penalty, countPower: 0.5, popularity: 0.03 })),
  ];
  const scores = candidates.map((settings, at) => {
    onProgress?.(at / candidates.length);
    return mean(score(learn(settings, rng)));
  });
  return candidates[scores.indexOf(Math.max(...scores))];
}

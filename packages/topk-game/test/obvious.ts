import { createRng } from "@counterplay/rng";
import fc from "fast-check";
import { INCENTIVES, scoreKinds } from "../../ranked-lists/test/obvious.js";

export * from "../../ranked-lists/test/obvious.js";

export function playedRows(spec, profile) {
  return profile.map((action, creator) => spec.relevance[spec.creators[creator]?.[action] ?? action]);
}

/** Games of every kind of score, each with a profile. */
export function games({
  creators = 12,
  items = 9,
  users = 300,
  kinds = Object.keys(scoreKinds),
  noise = "gumbel",
} = {}) {
  const upTo = (max) => fc.integer({ min: 1, max });
  return fc
    .record({
      seed: fc.nat(),
      kind: fc.constantFrom(...kinds),
      creatorCount: upTo(creators),
      itemCount: upTo(items),
      userCount: upTo(users),
      k: fc.oneof(upTo(4), upTo(creators + 2)),
      beta: fc.constantFrom(0, 1e-7, 0.01, 0.1, 0.5, 1000),
      incentive: fc.constantFrom("engagement", ...INCENTIVES),
      noise: fc.constant(noise),
      weighted: fc.boolean(),
      ownCatalogues: fc.boolean(),
    })
    .map(({ seed, kind, creatorCount, itemCount, userCount, weighted, ownCatalogues, ...rules }) => {
      const draw = createRng(seed).uniform;
      const list = (length, make) => Array.from({ length }, make);
      const below = (count) => Math.floor(draw() * count);
      const catalogues = list(creatorCount, () => list(1 + below(itemCount), () => below(itemCount)));
      const spec = {
        ...rules,
        relevance: list(itemCount, () => list(userCount, () => scoreKinds[kind](draw))),
        userWeights: weighted ? list(userCount, (_, user) => (user % 7 === 6 ? 0 : 0.1 + 3 * draw())) : undefined,
        creators: ownCatalogues ? catalogues : creatorCount,
      };
      const drawProfile = () => catalogues.map((catalogue) => below(ownCatalogues ? catalogue.length : itemCount));
      return { spec, profiles: list(3, drawProfile) };
    });
}

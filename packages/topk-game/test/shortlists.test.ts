import { exhaustiveSearch } from "@counterplay/finite-game";
import fc from "fast-check";
import { expect, test } from "vitest";
import { topKGame } from "../src/index.js";
import { expectClose, games, obviousOutcome, playedRows } from "./obvious.js";

const kinds = ["binary", "stars", "single", "sparse"];

/** Each user's items of positive relevance. */
function shortlistGame({ relevance, ...rest }) {
  const lists = relevance[0].map((_, user) =>
    [...relevance.keys()]
      .filter((item) => relevance[item][user] > 0)
      .sort((first, second) => relevance[second][user] - relevance[first][user]),
  );
  const starts = Int32Array.from([[], ...lists], (_, user) => lists.slice(0, user).flat().length);
  const scores = Float64Array.from(lists.flatMap((items, user) => items.map((item) => relevance[item][user])));
  return topKGame({
    ...rest,
    relevance: { items: relevance.length, starts, listed: Int32Array.from(lists.flat()), scores },
  });
}

/** For each user, the obvious model of a market that has only the creators on her shortlist. */
function obviousShortlists(spec, rows) {
  const total = { payoffs: rows.map(() => 0), welfare: 0 };
  for (const user of spec.relevance[0].keys()) {
    const present = [...rows.keys()].filter((creator) => rows[creator][user] > 0);
    const alone = { ...spec, relevance: [[0]], userWeights: [spec.userWeights?.[user] ?? 1] };
    const { payoffs, welfare } = obviousOutcome(
      alone,
      present.map((creator) => [rows[creator][user]]),
    );
    total.welfare += welfare;
    for (const [place, creator] of present.entries()) total.payoffs[creator] += payoffs[place];
  }
  return total;
}

test("pay, welfare and deviations are the obvious model's, without the items that a user lacks", () => {
  const markets = fc.oneof(
    games({ kinds, users: 12 }),
    games({ kinds, users: 600, items: 3, creators: 4 }),
    games({ kinds, users: 3, items: 4, creators: 4, noise: "gaussian" }),
  );
  fc.assert(
    fc.property(markets, ({ spec, profiles }) => {
      const game = shortlistGame(spec);
      // The quadrature for Gaussian noise is good to about 1e-8.
      const scale = (spec.noise === "gaussian" ? 1e4 : 10) * game.totalWeight * (1 + spec.beta);
      const payoffs = new Float64Array(game.actionCounts.length);
      const [pay, welfare] = [0, 1].map(() => new Float64Array(game.actionCounts[0]));
      for (const profile of profiles.slice(1)) {
        const expected = obviousShortlists(spec, playedRows(spec, profile));
        expectClose(game.evaluate(profile, payoffs), expected.welfare, scale);
        for (const creator of payoffs.keys()) expectClose(payoffs[creator], expected.payoffs[creator], scale);
        game.deviationPayoffs(profile, 0, pay);
        game.deviationWelfare(profile, 0, welfare);
        for (const action of pay.keys()) {
          const moved = obviousShortlists(spec, playedRows(spec, profile.with(0, action)));
          expectClose(pay[action], moved.payoffs[0], scale);
          expectClose(welfare[action], moved.welfare, scale);
        }
      }
    }),
    { numRuns: 200 },
  );
});

test("deviations stay right as creators move in turn, and under pay weights", () => {
  fc.assert(
    fc.property(games({ kinds, users: 20 }), ({ spec, profiles: [profile, ...targets] }) => {
      const payWeights = spec.relevance[0].map((_, user) => 1 + (user % 3));
      const game = shortlistGame({ ...spec, payWeights });
      for (const target of targets) {
        for (const creator of profile.keys()) {
          const pay = new Float64Array(game.actionCounts[creator]);
          game.deviationPayoffs(profile, creator, pay);
          profile[creator] = target[creator];
          const { payoffs } = obviousShortlists({ ...spec, userWeights: payWeights }, playedRows(spec, profile));
          expectClose(pay[target[creator]], payoffs[creator], 1e3 * (1 + spec.beta));
        }
      }
    }),
  );
});

test("the upper bound is never below the true optimum", () => {
  fc.assert(
    fc.property(games({ kinds, creators: 4, items: 5, users: 40 }), ({ spec, profiles }) => {
      const game = shortlistGame(spec);
      const slack = 1e-9 * game.totalWeight * (1 + spec.beta);
      expect(game.welfareUpperBound(profiles[0])).toBeGreaterThanOrEqual(exhaustiveSearch(game).welfare - slack);
    }),
  );
});

test("a shortlist that is out of order is refused", () => {
  const relevance = {
    items: 2,
    starts: Int32Array.of(0, 2),
    listed: Int32Array.of(0, 1),
    scores: Float32Array.of(1, 2),
  };
  expect(() => topKGame({ relevance, creators: 1, k: 1, beta: 0 })).toThrow("falling order");
});

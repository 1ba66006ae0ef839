import { exhaustiveSearch } from "@counterplay/finite-game";
import { createRng, normal, shuffle } from "@counterplay/rng";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkIncentive, noiseFloor, topKGame } from "../src/index.js";
import { expectClose, games, hitWorths, obviousOutcome, playedRows } from "./obvious.js";

describe("Gaussian noise", () => {
  it.each([
    { name: "graded", scores: [0.9, 0.5, 0.2, 0.2, 0.1] },
    { name: "0/1", scores: [1, 0, 1, 0, 0] },
  ])("pays what users who draw real noise pay, on $name relevance", ({ scores }) => {
    const [k, beta, visits, rng] = [3, 0.4, 200_000, createRng(1)];
    const drawn = { engagement: scores.map(() => 0), exposure: scores.map(() => 0) };
    for (let visit = 0; visit < visits; visit++) {
      const list = shuffle(rng, [...scores.keys()])
        .sort((a, b) => scores[b] - scores[a])
        .slice(0, k);
      const utilities = list.map((creator) => normal(rng, scores[creator], (beta * Math.PI) / Math.sqrt(6)));
      const chosen = list[utilities.indexOf(Math.max(...utilities))];
      drawn.engagement[chosen] += Math.max(...utilities) / visits;
      drawn.exposure[chosen] += 1 / visits;
    }
    for (const [incentive, pay] of Object.entries(drawn)) {
      const payoffs = new Float64Array(5);
      const relevance = scores.map((score) => [score]);
      topKGame({ k, beta, noise: "gaussian", incentive, relevance, creators: 5 }).evaluate([0, 1, 2, 3, 4], payoffs);
      // The standard errors are at most 0.0016.
      for (const creator of pay.keys()) expect(Math.abs(payoffs[creator] - pay[creator])).toBeLessThan(0.005);
    }
  });

  it("gives the closed forms for the best of two and three standard normals, and the tabulated one for 1,000", () => {
    const floor = (k) => noiseFloor({ k, beta: Math.sqrt(6) / Math.PI, noise: "gaussian" });
    expect(floor(2)).toBeCloseTo(1 / Math.sqrt(Math.PI), 8);
    expect(floor(3)).toBeCloseTo(1.5 / Math.sqrt(Math.PI), 8);
    expect(floor(1000)).toBeCloseTo(3.24144, 5);
  });

  it("keeps the upper bound above the true optimum, and has no Theorem 3 bound", () => {
    fc.assert(
      fc.property(games({ creators: 4, items: 4, users: 10, noise: "gaussian" }), ({ spec, profiles }) => {
        const game = topKGame(spec);
        const slack = 1e-8 * game.totalWeight * (1 + spec.beta);
        expect(game.welfareUpperBound(profiles[0])).toBeGreaterThanOrEqual(exhaustiveSearch(game).welfare - slack);
        expect(game.poaBound).toBeNull();
      }),
    );
  });
});

it("backward rewarding has an exact potential: each user's scores, weighted by rank", () => {
  fc.assert(
    fc.property(games({ users: 15 }), ({ spec, profiles: [before, other] }) => {
      const game = topKGame({ ...spec, incentive: "backward" });
      const worths = hitWorths(spec);
      const potential = (profile) =>
        spec.relevance[0].reduce((total, _, user) => {
          const scores = playedRows(spec, profile).map((row) => row[user]);
          while (scores.length < spec.k) scores.push(0);
          scores.sort((a, b) => b - a);
          return (
            total + (spec.userWeights?.[user] ?? 1) * worths.reduce((sum, worth, rank) => sum + worth * scores[rank], 0)
          );
        }, 0);
      const firstPay = (profile) => {
        const payoffs = new Float64Array(profile.length);
        game.evaluate(profile, payoffs);
        return payoffs[0];
      };
      const after = before.with(0, other[0]);
      expectClose(
        firstPay(after) - firstPay(before),
        potential(after) - potential(before),
        10 * game.totalWeight * (1 + spec.beta),
      );
    }),
    { numRuns: 300 },
  );
});

function payoffsOf(spec, profile) {
  const payoffs = new Float64Array(profile.length);
  const game = topKGame(spec);
  game.evaluate(profile, payoffs);
  return { payoffs, scale: 10 * game.totalWeight * (1 + spec.beta) };
}

it("marginal pay is the welfare with a creator less the welfare without her, ties included", () => {
  fc.assert(
    fc.property(games({ users: 20 }), ({ spec, profiles: [profile] }) => {
      const { payoffs, scale } = payoffsOf({ ...spec, incentive: "marginal" }, profile);
      const rows = playedRows(spec, profile);
      const welfareOf = (made) => obviousOutcome({ ...spec, incentive: "engagement" }, made).welfare;
      for (const creator of rows.keys()) {
        expectClose(payoffs[creator], welfareOf(rows) - welfareOf(rows.toSpliced(creator, 1)), scale);
      }
    }),
    { numRuns: 300 },
  );
});

it("shapley pay is a creator's mean addition to users' best scores, over every order of arrival", () => {
  const orders = (left) =>
    left.length === 0
      ? [[]]
      : left.flatMap((first, at) => orders(left.toSpliced(at, 1)).map((rest) => [first, ...rest]));
  fc.assert(
    fc.property(games({ users: 5, creators: 5 }), ({ spec, profiles: [profile] }) => {
      const { payoffs, scale } = payoffsOf({ ...spec, incentive: "shapley" }, profile);
      const rows = playedRows(spec, profile);
      const worth = (present) =>
        present.length &&
        obviousOutcome(
          { ...spec, k: 1, beta: 0 },
          present.map((creator) => rows[creator]),
        ).welfare;
      const all = orders([...rows.keys()]);
      for (const creator of rows.keys()) {
        const before = all.map((order) => order.slice(0, order.indexOf(creator)));
        const added = before.reduce((total, others) => total + worth([...others, creator]) - worth(others), 0);
        expectClose(payoffs[creator], added / all.length, scale);
      }
    }),
  );
});

describe("checkIncentive", () => {
  it("accepts a sound incentive", () => {
    expect(() => checkIncentive({ pay: ({ chances }, pay) => pay.set(chances) })).not.toThrow();
  });

  let calls = 0;
  it.each([
    [{}, "an object with a pay function"],
    [{ pay: (_, pay) => pay.fill(Number.NaN) }, "finite number"],
    [{ pay: (_, pay) => pay.fill(50) }, "Give it a payRange"],
    [{ pay: (_, pay) => pay.fill(1 / ++calls) }, "depend on the list alone"],
  ])("names the fault of %j", (incentive, message) => {
    expect(() => checkIncentive(incentive)).toThrow(message);
  });
});

it.each(["blended:2", "blended:", "blended:half"])("refuses %s", (incentive) => {
  expect(() => topKGame({ k: 1, beta: 0, creators: 1, relevance: [[1]], incentive })).toThrow(
    "The share in blended:SHARE",
  );
});

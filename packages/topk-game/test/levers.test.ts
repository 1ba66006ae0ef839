import { deviationPayoffs, equilibriumGap, exhaustiveSearch, tabulate } from "@counterplay/finite-game";
import { createRng } from "@counterplay/rng";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createMarket, topKGame } from "../src/index.js";
import { drawLevers, expectClose, games, obviousWithLevers } from "./obvious.js";

const LEVERS = ["k", "beta", "payWeights", "incentive", "leaveBelow", "costs"];

function withLevers(spec, wanted, seed) {
  const draw = createRng(seed).uniform;
  const users = spec.relevance[0].length;
  const levers = drawLevers(
    wanted.filter((name) => name !== "costs"),
    users,
    draw,
  );
  return { ...spec, ...levers, ...(wanted.includes("costs") && { costs: spec.relevance.map(() => 5 * draw()) }) };
}

/** The last action of a game with `leaveBelow` is past her catalogue. */
function obvious(spec, profile) {
  const items = profile.map((action, creator) => (spec.creators[creator] ?? [...spec.relevance.keys()])[action]);
  const outcome = obviousWithLevers(
    spec,
    items.map((item) => spec.relevance[item] ?? null),
    spec.relevance[0].length,
  );
  const net = (pay, creator) =>
    items[creator] === undefined ? spec.leaveBelow : pay - (spec.costs?.[items[creator]] ?? 0);
  return { ...outcome, payoffs: outcome.payoffs.map(net) };
}

function agreesWithTheDefinitions({ spec: plain }, wanted, seed, slack = 1) {
  const spec = withLevers(plain, wanted, seed);
  const game = topKGame(spec);
  const draw = createRng(seed).child("profiles").uniform;
  const scale = slack * 1e3 * spec.relevance[0].length * (1 + game.beta);
  for (let turn = 0; turn < 3; turn++) {
    const profile = game.actionCounts.map((count) => Math.floor(draw() * count));
    const expected = obvious(spec, profile);
    const payoffs = new Float64Array(profile.length);
    expectClose(game.evaluate(profile, payoffs), expected.welfare, scale);
    for (const [creator, pay] of payoffs.entries()) {
      expectClose(pay, expected.payoffs[creator], scale);
      expect(pay).toBeGreaterThanOrEqual(game.payoffRange.min - 1e-9 * scale);
      expect(pay).toBeLessThanOrEqual(game.payoffRange.max + 1e-9 * scale);
    }
    game.satisfactions(profile).forEach((each, user) => void expectClose(each, expected.satisfactions[user], scale));

    const creator = turn % profile.length;
    const [pays, welfares] = [0, 1].map(() => new Float64Array(game.actionCounts[creator]));
    game.deviationPayoffs(profile, creator, pays);
    game.deviationWelfare(profile, creator, welfares);
    for (const action of pays.keys()) {
      const deviated = obvious(spec, profile.with(creator, action));
      expectClose(pays[action], deviated.payoffs[creator], scale);
      expectClose(welfares[action], deviated.welfare, scale);
    }
  }
}

const small = { creators: 7, items: 5, users: 40 };

test.each(LEVERS)("%s alone agrees with the definitions, user by user", (lever) => {
  fc.assert(
    fc.property(games(small), fc.nat(), (game, seed) => agreesWithTheDefinitions(game, [lever], seed)),
    { numRuns: 40 },
  );
});

test("so do any levers together, also over several tiles of users", () => {
  for (const [size, numRuns] of [
    [small, 100],
    [{ creators: 5, items: 3, users: 700 }, 10],
  ]) {
    fc.assert(
      fc.property(games(size), fc.subarray(LEVERS), fc.nat(), (game, wanted, seed) =>
        agreesWithTheDefinitions(game, wanted, seed),
      ),
      { numRuns },
    );
  }
});

test("and under Gaussian noise, to the accuracy of its quadrature", () => {
  const gaussian = games({ creators: 4, items: 3, users: 4, noise: "gaussian" });
  fc.assert(
    fc.property(gaussian, fc.subarray(LEVERS), fc.nat(), (game, wanted, seed) =>
      agreesWithTheDefinitions(game, wanted, seed, 1e4),
    ),
    { numRuns: 20 },
  );
});

test("the bound on welfare holds with any levers, and tables agree with single profiles", () => {
  fc.assert(
    fc.property(
      games({ creators: 3, items: 3, users: 20 }),
      fc.subarray(LEVERS),
      fc.nat(),
      ({ spec }, wanted, seed) => {
        const levered = withLevers(spec, wanted, seed);
        const game = topKGame(levered);
        const best = exhaustiveSearch(game);
        const last = game.actionCounts.map((count) => count - 1);
        expect(game.welfareUpperBound(last)).toBeGreaterThanOrEqual(
          best.welfare - 1e-9 * Math.abs(best.welfare) - 1e-9,
        );
        expectClose(tabulate(game).payoffTable.at(-1), obvious(levered, last).payoffs.at(-1), 1e5 * (1 + game.beta));
      },
    ),
  );
});

const twoTastes = {
  relevance: [
    [1, 1, 1, 0],
    [0, 0, 0, 1],
  ],
  creators: 2,
};
const rules = { k: 1, beta: 0, incentive: "exposure" };
const isEquilibrium = (game, profile) => equilibriumGap(game, [{ profile, probability: 1 }], "cce") < 1e-12;

test("a pay weight draws a creator to a small audience, and leaves the market's other games alone", () => {
  const market = createMarket(twoTastes);
  const weighted = market.game({ ...rules, payWeights: [1, 1, 1, 3] });
  // Crowding earns half of all four users, as the fourth sees two equally poor items.
  expect([...deviationPayoffs(market.game(rules), [0, 0], 1)]).toEqual([2, 1]);
  expect([...deviationPayoffs(weighted, [0, 0], 1)]).toEqual([3, 3]);
  expect([...deviationPayoffs(market.game(rules), [0, 0], 1)]).toEqual([2, 1]);
  expect(weighted.poaBound).toBeNull();
});

test("a creator leaves where no item pays what she earns elsewhere", () => {
  const game = topKGame({ ...twoTastes, ...rules, leaveBelow: 2.5 });
  expect(game.actionCounts).toEqual([3, 3]);
  expect(isEquilibrium(game, [0, 0])).toBe(false);
  expect(isEquilibrium(game, [0, 2])).toBe(true);
});

test.each([
  [{ k: [1, 2] }, "k has 2 entries, but there are 4 users."],
  [{ k: [1, 2, 0, 1] }, "k[2] must be"],
  [{ beta: [0, 0, -1, 0] }, "beta[2] must be"],
  [{ payWeights: [0, 0, 0, 0] }, "payWeights are all 0."],
  [{ costs: [1] }, "costs has 1 entries, but there are 2 items."],
  [{ costs: [1, -1] }, "costs[1] must be"],
  [{ leaveBelow: Number.NaN }, "leaveBelow must be"],
  [{ incentive: { mix: [] } }, "A mix must list at least one"],
  [{ incentive: { mix: [{ incentive: "marginal" }] } }, "mix[0].rate must be"],
])("%j is refused", (fault, message) => {
  expect(() => topKGame({ ...twoTastes, ...rules, ...fault })).toThrow(message);
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createMarket, topKGame } from "../src/index.js";
import { cases } from "./cases/evaluate.json";
import { expectClose, games, obviousOutcome, playedRows } from "./obvious.js";

/** Quadrature is good to 1e-8 of the scores and the noise, and closed forms to 1e-12. */
const scaleOf = (game) => game.totalWeight * (1 + game.beta) * (game.noise === "gaussian" ? 1e4 : 1);

function expectOutcome(game, profile, expected, scale = 0) {
  const payoffs = new Float64Array(profile.length);
  expectClose(game.evaluate(profile, payoffs), expected.welfare, scale);
  for (const [creator, payoff] of payoffs.entries()) expectClose(payoff, expected.payoffs[creator], scale);
  return payoffs;
}

function agreesWithTheObviousModel({ spec, profiles }) {
  const game = topKGame(spec);
  const slack = 1e-12 * scaleOf(game);
  for (const profile of profiles) {
    const payoffs = expectOutcome(game, profile, obviousOutcome(spec, playedRows(spec, profile)), scaleOf(game));
    expect(Math.min(...payoffs)).toBeGreaterThanOrEqual(game.payoffRange.min - slack);
    expect(Math.max(...payoffs)).toBeLessThanOrEqual(game.payoffRange.max + slack);
  }
}

describe("evaluate", () => {
  it.each(cases)("gives the NumPy reference's values for $id", ({ game, profile, utilities, welfare }) => {
    expectOutcome(topKGame(game), profile, { payoffs: utilities, welfare });
  });

  it("agrees with the obvious model, profile after profile", () => {
    fc.assert(fc.property(games(), agreesWithTheObviousModel), { numRuns: 600 });
  });

  it("agrees with it for hundreds of creators", () => {
    fc.assert(fc.property(games({ creators: 300, items: 150, users: 20 }), agreesWithTheObviousModel), { numRuns: 60 });
  });

  it("agrees with it for thousands of users", () => {
    const crowds = games({ creators: 40, items: 30, users: 1500, kinds: ["binary", "single"] });
    fc.assert(fc.property(crowds, agreesWithTheObviousModel), { numRuns: 20 });
  });

  it("agrees with it under Gaussian noise", () => {
    fc.assert(fc.property(games({ users: 6, noise: "gaussian" }), agreesWithTheObviousModel), { numRuns: 120 });
    const longLists = games({ creators: 60, items: 60, users: 1, noise: "gaussian" });
    fc.assert(fc.property(longLists, agreesWithTheObviousModel), { numRuns: 15 });
  });

  it("keeps the games of one market apart", () => {
    fc.assert(
      fc.property(games({ users: 20 }), ({ spec, profiles }) => {
        const market = createMarket({
          relevance: spec.relevance,
          userWeights: spec.userWeights,
          creators: spec.creators,
        });
        const variants = [spec, { ...spec, k: spec.k + 1, beta: 0.3, incentive: "exposure" }];
        const played = variants.map(({ k, beta, noise, incentive }) => market.game({ k, beta, noise, incentive }));
        for (const profile of profiles) {
          for (const [index, game] of played.entries()) {
            expectOutcome(game, profile, obviousOutcome(variants[index], playedRows(spec, profile)), scaleOf(game));
          }
        }
      }),
    );
  });
});

describe("deviations", () => {
  it("give the obvious model's pay and welfare for each action", () => {
    fc.assert(
      fc.property(
        fc.oneof(
          games({ users: 12 }),
          games({ users: 600, items: 4, creators: 5 }),
          games({ users: 3, items: 4, creators: 5, noise: "gaussian" }),
        ),
        fc.nat(),
        ({ spec, profiles: [profile] }, pick) => {
          const game = topKGame(spec);
          const creator = pick % profile.length;
          const [pay, welfare] = [0, 1].map(() => new Float64Array(game.actionCounts[creator]));
          game.deviationPayoffs(profile, creator, pay);
          game.deviationWelfare(profile, creator, welfare);
          for (const action of pay.keys()) {
            const expected = obviousOutcome(spec, playedRows(spec, profile.with(creator, action)));
            expectClose(pay[action], expected.payoffs[creator], scaleOf(game));
            expectClose(welfare[action], expected.welfare, scaleOf(game));
          }
          expectOutcome(game, profile, obviousOutcome(spec, playedRows(spec, profile)), scaleOf(game));
        },
      ),
      { numRuns: 500 },
    );
  });
});

import { createRng } from "@counterplay/rng";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bayesianEquilibria,
  bayesianGame,
  bayesianScenario,
  candidateSet,
  equilibriumLoss,
  equilibriumMargin,
  flappingScenario,
  policyOf,
  probabilisticLoss,
  selfFulfillingForecasts,
  signalIndependence,
  smallGame,
  strategyProfileOf,
} from "../src/small-scale/index.js";
import { slotUtilities } from "../src/small-scale/responses.js";
import { rounded, settingCase } from "./settings/cases.js";
import { bonusGame, correlatedGame, independentGame, list } from "./settings/games.js";

test("table2/equilibria", () => {
  const { inputs, expected } = settingCase("table2/equilibria");
  const payoffs = list(2, (user) => [inputs.payoffs.flat().map((pair) => pair[user])]);
  const game = bayesianGame({ slots: 2, signals: [[1], [1]], payoffs });
  const slotsOf = ({ strategies }) => strategies.flat();
  expect(
    bayesianEquilibria(game)
      .filter(({ margin }) => margin > 0)
      .map(slotsOf),
  ).toEqual(expected.pureStrict);
  expect(selfFulfillingForecasts(game).map(slotsOf)).toEqual(expected.selfFulfilling);

  const [p, q] = expected.mixed.pSlot0;
  const mixed = [p * q, p * (1 - q), (1 - p) * q, (1 - p) * (1 - q)];
  for (const [user, payoff] of expected.mixed.payoff.entries()) {
    expect(rounded(slotUtilities(game, payoffs[user][0], user, mixed))).toEqual(rounded([payoff, payoff]));
    expect(game.profiles.map((profile) => -flappingScenario().games[0].cost(user, profile) + 0)).toEqual(
      payoffs[user][0],
    );
  }
  expect(strategyProfileOf(game, [mixed]).flat(2)).toEqual(expected.responseToMixedForecast);
  expect(strategyProfileOf(game, [[0.5, 0, 0, 0.5]]).flat(2)).toEqual(expected.responseToExample2Forecast);
  expect(probabilisticLoss(game, [mixed])).toBeCloseTo(5 / 9, 12);
});

test("bayes/three-users, which is the default scenario", () => {
  const { inputs, expected } = settingCase("bayes/three-users");
  const game = bonusGame(inputs.bonus, { signals: inputs.pSignalIs1.map((chance) => [1 - chance, chance]) });
  const found = bayesianEquilibria(game).map(({ strategies, margin, forecast }) => ({
    strategy: strategies,
    margin,
    strict: margin > 0,
    forecast,
    selfFulfilling: probabilisticLoss(game, [forecast]) < 1e-12,
    response: strategyProfileOf(game, [forecast])[0],
  }));
  expect(rounded(found)).toEqual(rounded(expected.pureBNE));
  expect(candidateSet(game)).toHaveLength(expected.candidates);
  expect(selfFulfillingForecasts(game)).toHaveLength(expected.selfFulfillingCount);
  expect(signalIndependence(game).holds).toBe(true);
  expect(bayesianScenario().game).toEqual(game);
});

test("bayes/correlated-counterexample", () => {
  const { inputs, expected } = settingCase("bayes/correlated-counterexample");
  const game = correlatedGame(inputs);
  const policy = [expected.selfFulfillingForecast];
  expect(probabilisticLoss(game, policy)).toBeCloseTo(0, 12);
  expect(strategyProfileOf(game, policy)).toEqual([expected.strategy]);
  expect(equilibriumLoss(game, policy)).toBe(1);
  const [staying, leaving] = expected.utilityOfSlot0And1GivenSignal0;
  expect(equilibriumMargin(game, [expected.strategy])).toBeCloseTo(staying - leaving, 12);
  expect(signalIndependence(game)).toEqual({
    holds: false,
    gap: expect.closeTo(0.4, 12),
    message: expect.stringContaining("correlated"),
  });
});

test("bayes/correlated-converse", () => {
  const { inputs, expected } = settingCase("bayes/correlated-converse");
  const game = correlatedGame(inputs);
  const policy = policyOf(game, [inputs.strategy]);
  expect(equilibriumMargin(game, [inputs.strategy])).toBeCloseTo(expected.margin, 12);
  expect(rounded(policy)).toEqual([expected.forecast]);
  expect(rounded(policyOf(game, strategyProfileOf(game, policy)))).toEqual([expected.outcome]);
  expect(probabilisticLoss(game, policy)).toBeCloseTo(0.8, 12);
});

test("Theorem 1 holds in both directions when signals are independent given the public one", () => {
  let checked = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const game = independentGame(createRng(seed));
      expect(signalIndependence(game).holds).toBe(true);
      const pairs = (find) => find(game, 0).flatMap((first) => find(game, 1).map((second) => [first, second]));
      for (const pair of pairs(selfFulfillingForecasts)) {
        expect(
          equilibriumLoss(
            game,
            pair.map(({ forecast }) => forecast),
          ),
        ).toBe(0);
      }
      for (const pair of pairs(bayesianEquilibria).filter((both) => both.every(({ margin }) => margin > 0))) {
        expect(
          probabilisticLoss(
            game,
            policyOf(
              game,
              pair.map(({ strategies }) => strategies),
            ),
          ),
        ).toBeCloseTo(0, 12);
        checked++;
      }
    }),
  );
  expect(checked).toBeGreaterThan(50);
});

test("strategies with the same distribution give one candidate", () => {
  const game = bonusGame([1, 1], { signals: list(2, () => [0.5, 0.5]) });
  expect(candidateSet(game)).toHaveLength(9);
});

test("a game too large to search is refused, but can still be played", () => {
  const game = bonusGame(
    list(9, () => 1),
    { signals: list(9, () => [0.5, 0.5]) },
  );
  expect(() => bayesianEquilibria(game)).toThrow(/too large to search/);
  const environment = bayesianScenario(game).start(createRng(), 1);
  environment.nextDay();
  expect(environment.respond(null)).toHaveLength(9);
  expect(environment.oracle).toBeUndefined();
});

const valid = { slots: 2, signals: [[1], [1]], costs: list(2, () => [0, 1]) };

test.each([
  [null, /takes its options as an object/],
  [{ ...valid, cost: [] }, /A Bayesian game has no option "cost"/],
  [{ ...valid, states: [] }, /either signals/],
  [{ slots: 2, signals: [[1]] }, /needs costs/],
  [{ ...valid, signals: [[1], [0.5, 0.2]] }, /signals\[1\] must add up to 1, not 0.7/],
  [{ ...valid, costs: [[0, 1], [0]] }, /costs\[1\] must be a list of 2 entries, not one of 1/],
  [{ ...valid, preferences: [[[0, "1"]], [[0, 0]]] }, /preferences\[0\]\[0\]\[1\] must be a number/],
  [{ ...valid, slots: 1e9 }, /action profiles/],
  [{ ...valid, signals: list(12, () => [0.2, 0.3, 0.5]) }, /more than 4096 ways/],
])("bad data is refused: %j", (data, message) => {
  expect(() => bayesianScenario(data)).toThrow(message);
});

test("bad priors, policies and strategies are refused", () => {
  const states = [{ probability: 1, signals: [0], publicSignal: 1 }];
  expect(() => smallGame({ slots: 2, states, utility: () => 0 })).toThrow(/Public signal 0 never occurs/);
  expect(() => probabilisticLoss(bayesianGame(valid), [[1, 0]])).toThrow(/policy\[0\] must be a list of 4/);
  expect(() => policyOf(bayesianGame(valid), [[[0], [2]]])).toThrow(/from 0 to 1, not 2/);
});

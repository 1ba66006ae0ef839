import { inFile } from "@counterplay/checks";
import { type TableGame, tableGame } from "@counterplay/finite-game";
import { settle } from "@counterplay/no-regret-learners";
import { createRng } from "@counterplay/rng";
import { createMarket, type LeverOptions, type MarketOptions, type TopKGame } from "@counterplay/topk-game";
import type { CreatorCatalogue } from "../names/catalogue.js";
import { resolveIncentive } from "../names/incentives.js";
import { isPolicyName, parsePolicyName, payUnder, type Today } from "../names/policies.js";
import {
  finiteGame,
  type GameDescription,
  type GameRules,
  type Origin,
  RULE_NAMES,
  type RuleOverrides,
} from "./description.js";

/** A loaded market, under its own rules or others. A table of payoffs has none to change. */
export type GameMaker = (rules?: RuleOverrides) => TopKGame | TableGame;

export type AnyMarket = GameRules & MarketOptions & Origin;

export function buildGame(description: GameDescription, catalogue?: CreatorCatalogue): TopKGame | TableGame {
  return gameMaker(description, catalogue)();
}

/** This is where values are checked against each other, so faults name the description's file. */
export function gameMaker(given: GameDescription | AnyMarket, catalogue?: CreatorCatalogue): GameMaker {
  const description = finiteGame(given);
  return inFile(description.file, () => {
    if (!("payoffs" in description)) return creatorGames(description, catalogue);
    const { file: _, ...table } = description;
    const game = tableGame(table);
    return () => game;
  });
}

function creatorGames(description: AnyMarket, catalogue?: CreatorCatalogue): GameMaker {
  const {
    file,
    k: _k,
    beta: _beta,
    noise: _noise,
    incentive: _incentive,
    payWeights: _weights,
    leaveBelow: _leave,
    ...audience
  } = description;
  const market = createMarket(audience);

  function today(rules: LeverOptions): Today {
    const game = market.game(rules);
    // From each creator's first item, which for a real creator is her most popular.
    const [{ profile }] = settle(game, createRng(), {
      from: game.actionCounts.map(() => 0),
      starts: 1,
      rounds: 50,
    }).distribution;
    return {
      payoffs(pay) {
        const payoffs = new Float64Array(profile.length);
        market.game({ ...rules, ...pay }).evaluate(profile, payoffs);
        return payoffs;
      },
      satisfactions: () => game.satisfactions(profile),
      payWeights: rules.payWeights ?? audience.userWeights,
    };
  }

  return (rules = {}) => inFile(file, () => market.game(resolveRules(description, rules, today, catalogue)));
}

/** The rules as a game takes them. A mix is scaled where creators settle under its first incentive. */
export function resolveRules(
  own: GameRules,
  changes: RuleOverrides,
  today: (rules: LeverOptions) => Today,
  catalogue?: CreatorCatalogue,
): LeverOptions {
  const given = Object.fromEntries(
    RULE_NAMES.map((name) => [name, changes[name] ?? own[name]]),
  ) as unknown as GameRules;
  if (!isPolicyName(given.incentive)) return { ...given, incentive: resolveIncentive(given.incentive, catalogue) };
  const policy = parsePolicyName(given.incentive);
  const current = { ...given, incentive: resolveIncentive(policy.current, catalogue) };
  return { ...current, ...payUnder(policy, today(current), catalogue) };
}

import { inFile } from "@counterplay/checks";
import type { Matrix } from "@counterplay/datasets";
import { type TableGame, type TableGameOptions, tableGame } from "@counterplay/finite-game";
import {
  createMarket,
  type Incentive,
  type NoiseName,
  type Relevance,
  type Shortlists,
  type TopKGame,
} from "@counterplay/topk-game";
import type { CreatorCatalogue } from "../names/catalogue.js";
import { resolveIncentive } from "../names/incentives.js";

/** A game as plain data, which can be sent to another thread. */
export type GameDescription = (CreatorGameDescription | TableGameOptions) & {
  /** Where it came from, for messages. */
  readonly file?: string;
};

export interface CreatorGameDescription {
  readonly k: number;
  readonly beta: number;
  /** Items × users. */
  readonly relevance: Matrix | readonly (readonly number[])[];
  readonly userWeights?: readonly number[];
  readonly creators: number | readonly (readonly number[])[];
  readonly noise?: NoiseName;
  /** An incentive, or the name of a built-in one or a plug-in's. */
  readonly incentive?: string | Incentive;
}

/** Rules to use in place of a game's own. */
export type RuleOverrides = Partial<Pick<CreatorGameDescription, "k" | "beta" | "noise" | "incentive">>;

/** A loaded market, under its own rules or others. A table of payoffs has none to change. */
export type GameMaker = (rules?: RuleOverrides) => TopKGame | TableGame;

type AnyMarket = Omit<CreatorGameDescription, "relevance" | "userWeights"> & {
  readonly relevance: Relevance | Shortlists;
  readonly userWeights?: ArrayLike<number>;
  readonly file?: string;
};

export function buildGame(description: GameDescription, catalogue?: CreatorCatalogue): TopKGame | TableGame {
  return gameMaker(description, catalogue)();
}

/** This is where values are checked against each other, so faults name the description's file. */
export function gameMaker(description: GameDescription | AnyMarket, catalogue?: CreatorCatalogue): GameMaker {
  return inFile(description.file, () => {
    if (!("payoffs" in description)) return creatorGames(description, catalogue);
    const { file: _, ...table } = description;
    const game = tableGame(table);
    return () => game;
  });
}

function creatorGames(description: AnyMarket, catalogue?: CreatorCatalogue): GameMaker {
  const { file, k, beta, noise, incentive, ...audience } = description;
  const market = createMarket(audience);
  return (rules = {}) =>
    inFile(file, () =>
      market.game({
        k: rules.k ?? k,
        beta: rules.beta ?? beta,
        noise: rules.noise ?? noise,
        incentive: resolveIncentive(rules.incentive ?? incentive, catalogue),
      }),
    );
}

/** Each item's relevance to the users, without a copy. */
export function relevanceRows({
  relevance,
}: CreatorGameDescription): readonly (ArrayLike<number> & Iterable<number>)[] {
  if (!("values" in relevance && "rows" in relevance)) return relevance;
  const { rows, columns, values } = relevance;
  return Array.from({ length: rows }, (_, item) => values.subarray(item * columns, (item + 1) * columns));
}

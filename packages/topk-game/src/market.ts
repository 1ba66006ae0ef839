import { checkKeys, checkNumber, InputError } from "@counterplay/checks";
import { LARGEST_NUMBER, LEVER_KEYS, type LeverOptions, readWeights } from "@counterplay/ranked-lists";
import { type Audience, mergeAlikeUsers } from "./audience.js";
import { type Creators, readCatalogues } from "./catalogues.js";
import { binaryEngine } from "./engines/binary-engine.js";
import type { EngineSize } from "./engines/engine.js";
import { gradedEngine } from "./engines/graded-engine.js";
import { shortlistEngine } from "./engines/shortlist-engine.js";
import { gameOn, type TopKGame } from "./game.js";
import { checkMarketSize } from "./limits.js";
import { type Relevance, relevanceRows } from "./relevance.js";
import type { LoadedMarket } from "./scorers/scorer.js";
import { checkShortlists, type Shortlists } from "./shortlists.js";

export interface MarketOptions {
  readonly relevance: Relevance | Shortlists;
  /** How many people each column of `relevance` stands for. The default is 1 each. */
  readonly userWeights?: ArrayLike<number>;
  readonly creators: Creators;
  /** What each item costs the creator who makes it, in units of pay. The default is nothing. */
  readonly costs?: ArrayLike<number>;
}

/** Users and creators, loaded once, to be played under any rules. */
export interface Market {
  /** Cheap: a market's games share its memory, which is freed when the last of them is dropped. */
  game(rules: LeverOptions): TopKGame;
}

const MARKET_KEYS = ["relevance", "userWeights", "creators", "costs"] as const;
/** A game file and a population have these as well, and may be spread into the options. */
const LABELS = ["version", "file", "itemNames"];

export function createMarket(options: MarketOptions): Market {
  const { relevance, userWeights, creators, costs } = checkKeys("createMarket", options, MARKET_KEYS, LABELS);
  const source =
    "starts" in relevance ? { ...relevance, users: relevance.starts.length - 1 } : relevanceRows(relevance);
  const { items, rows } = readCatalogues(creators, source.items);
  const { users } = source;
  checkMarketSize({ items: "row" in source ? items.length : 0, users, creators: rows.length, graded: false });
  const weights = readWeights("userWeights", userWeights, users);
  const size = { creators: rows.length, longestCatalogue: Math.max(...rows.map(({ length }) => length)) };
  const market = {
    catalogues: rows,
    rowCount: items.length,
    weights,
    costs: costs && readCosts(costs, source.items, items),
    ...("row" in source
      ? denseEngine({ items: items.length, users, weights, row: (row) => source.row(items[row]) }, items, size)
      : { engine: shortlistEngine(checkShortlists(source), items, weights, size) }),
  };
  return { game: gameOn.bind(null, market) };
}

function readCosts(costs: ArrayLike<number>, count: number, items: readonly number[]): Float64Array {
  if (costs.length !== count) {
    throw new InputError(`costs has ${costs.length} entries, but there are ${count} items. Give one for each.`);
  }
  return Float64Array.from(items, (item) =>
    checkNumber(`costs[${item}]`, costs[item], { min: 0, max: LARGEST_NUMBER }),
  );
}

/** The leanest engine that holds every score exactly. Each gives up at the first row that it cannot. */
function denseEngine(
  everyone: Audience,
  items: readonly number[],
  size: EngineSize,
): Pick<LoadedMarket, "engine" | "columnOf"> {
  const audience = mergeAlikeUsers(everyone);
  const engine =
    binaryEngine(audience, size) ??
    gradedEngine(audience, size, false) ??
    gradedEngine(audience, size, true) ??
    refuseBadScore(everyone, items);
  return { engine, columnOf: audience.columnOf };
}

/** The game of creators who compete for a top-K recommender's places. */
export function topKGame(options: MarketOptions & LeverOptions): TopKGame {
  checkKeys("topKGame", options, [...MARKET_KEYS, ...LEVER_KEYS], LABELS);
  const { k, beta, noise, incentive, payWeights, leaveBelow, ...market } = options;
  return createMarket(market).game({ k, beta, noise, incentive, payWeights, leaveBelow });
}

function refuseBadScore({ row }: Audience, items: readonly number[]): never {
  items.forEach((item, position) => {
    const scores = Array.from(row(position));
    const user = scores.findIndex((score) => !(Math.abs(score) <= LARGEST_NUMBER));
    if (user >= 0)
      checkNumber(`relevance[${item}][${user}]`, scores[user], { min: -LARGEST_NUMBER, max: LARGEST_NUMBER });
  });
  throw new Error("The relevance changed while it was being read.");
}

import { checkKeys, checkNumber } from "@counterplay/checks";
import { type Audience, mergeAlikeUsers, readWeights } from "./audience.js";
import { type Creators, readCatalogues } from "./catalogues.js";
import { binaryEngine } from "./engines/binary-engine.js";
import type { DenseEngine, EngineSize } from "./engines/engine.js";
import { gradedEngine } from "./engines/graded-engine.js";
import { shortlistEngine } from "./engines/shortlist-engine.js";
import { gameOn, type TopKGame } from "./game.js";
import { checkMarketSize, LARGEST_NUMBER } from "./limits.js";
import { type Relevance, relevanceRows } from "./relevance.js";
import { checkRules, RULE_KEYS, type RuleOptions } from "./rules.js";
import { checkShortlists, type Shortlists } from "./shortlists.js";

export interface MarketOptions {
  readonly relevance: Relevance | Shortlists;
  /** How many people each column of `relevance` stands for. The default is 1 each. */
  readonly userWeights?: ArrayLike<number>;
  readonly creators: Creators;
}

/** Users and creators, loaded once, to be played under any rules. */
export interface Market {
  /** Cheap: a market's games share its memory, which is freed when the last of them is dropped. */
  game(rules: RuleOptions): TopKGame;
}

const MARKET_KEYS = ["relevance", "userWeights", "creators"] as const;
/** A game file and a population have these as well, and may be spread into the options. */
const LABELS = ["version", "file", "itemNames"];

export function createMarket(options: MarketOptions): Market {
  const { relevance, userWeights, creators } = checkKeys("createMarket", options, MARKET_KEYS, LABELS);
  const source =
    "starts" in relevance ? { ...relevance, users: relevance.starts.length - 1 } : relevanceRows(relevance);
  const { items, rows } = readCatalogues(creators, source.items);
  const { users } = source;
  checkMarketSize({ items: "row" in source ? items.length : 0, users, creators: rows.length, graded: false });
  const weights = readWeights(userWeights, users);
  const size = { creators: rows.length, longestCatalogue: Math.max(...rows.map(({ length }) => length)) };
  const engine =
    "row" in source
      ? denseEngine({ items: items.length, users, weights, row: (row) => source.row(items[row]) }, items, size)
      : shortlistEngine(checkShortlists(source), items, weights, size);
  const totalWeight = weights.reduce((sum, weight) => sum + weight);
  return { game: gameOn({ engine, catalogues: rows, rowCount: items.length, totalWeight }) };
}

/** The leanest engine that holds every score exactly. Each gives up at the first row that it cannot. */
function denseEngine(everyone: Audience, items: readonly number[], size: EngineSize): DenseEngine {
  const audience = mergeAlikeUsers(everyone);
  return (
    binaryEngine(audience, size) ??
    gradedEngine(audience, size, false) ??
    gradedEngine(audience, size, true) ??
    refuseBadScore(everyone, items)
  );
}

/** The game of creators who compete for a top-K recommender's places. */
export function topKGame(options: MarketOptions & RuleOptions): TopKGame {
  const { k, beta, noise, incentive, ...market } = checkKeys(
    "topKGame",
    options,
    [...MARKET_KEYS, ...RULE_KEYS],
    LABELS,
  );
  const rules = checkRules({ k, beta, noise, incentive });
  return createMarket(market).game(rules);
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

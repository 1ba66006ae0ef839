import { checkInteger, checkKeys, checkNumber } from "@counterplay/checks";
import { integer, type Rng } from "@counterplay/rng";

/** Clusters of identical users, and the items that can be made for them. */
export interface Population {
  /** σ, with a row for each item and a column for each cluster. */
  readonly relevance: number[][];
  /** How many users each cluster has. Chance may leave one empty. */
  readonly userWeights: number[];
  readonly itemNames: string[];
}

export interface PopulationOptions {
  /** n */
  readonly clusters: number;
  /** m, 100 by default. */
  readonly users?: number;
}

export interface TrendOptions extends PopulationOptions {
  /** δ, the trend item's relevance to everyone. */
  readonly trendRelevance: number;
}

const MOST_CLUSTERS = 2_000;
const MOST_USERS = 10_000_000;

/** Dataset-1: half the users (rounded up) form the first cluster, and each of the rest joins another at random. */
export function clusterPopulation(rng: Rng, options: PopulationOptions): Population {
  const { clusters, users = 100 } = checkKeys("clusterPopulation", options, ["clusters", "users"]);
  checkSize(clusters, users);
  const others = clusters === 1 ? 0 : Math.floor(users / 2);
  return niches([users - others, ...scatter(rng, others, clusters - 1)]);
}

/** Dataset-2: each user joins a cluster at random, and item 0 is a trend that suits everyone a little. */
export function trendPopulation(rng: Rng, options: TrendOptions): Population {
  const {
    clusters,
    users = 100,
    trendRelevance,
  } = checkKeys("trendPopulation", options, ["clusters", "users", "trendRelevance"]);
  checkSize(clusters, users);
  checkNumber("trendRelevance", trendRelevance, { min: 0, max: 1 });
  const { relevance, userWeights, itemNames } = niches(scatter(rng, users, clusters));
  return {
    relevance: [userWeights.map(() => trendRelevance), ...relevance],
    userWeights,
    itemNames: ["trend", ...itemNames],
  };
}

function checkSize(clusters: number, users: number): void {
  checkInteger("clusters", clusters, { min: 1, max: MOST_CLUSTERS });
  checkInteger("users", users, { min: 1, max: MOST_USERS });
}

function scatter(rng: Rng, users: number, clusters: number): number[] {
  const sizes = new Array<number>(clusters).fill(0);
  for (let user = 0; user < users; user++) sizes[integer(rng, clusters)]++;
  return sizes;
}

/** One item for each cluster, which suits that cluster alone. */
function niches(userWeights: number[]): Population {
  return {
    relevance: userWeights.map((_, item) => userWeights.map((_, cluster) => Number(item === cluster))),
    userWeights,
    itemNames: userWeights.map((_, item) => `cluster ${item + 1}`),
  };
}

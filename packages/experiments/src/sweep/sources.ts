import { InputError, quote } from "@counterplay/checks";
import { buildGame, type GameDescription, knownItems, ratingCounts } from "@counterplay/creator-studies/games";
import { type Ratings, sampleRatings } from "@counterplay/datasets";
import { type ScenarioDescription, scenarioNames } from "@counterplay/forecast-studies";
import { valuesOf } from "./check.js";
import type { CellParameters } from "./job.js";
import type { Grid } from "./spec.js";

/** How to fetch what a spec names. `fileSources` gives all four. */
export interface SweepSources {
  ratings?(path: string): Ratings | Promise<Ratings>;
  dataset?(name: string): Ratings | Promise<Ratings>;
  game?(path: string): GameDescription | Promise<GameDescription>;
  scenario?(path: string): ScenarioDescription | Promise<ScenarioDescription>;
}

export interface Source {
  readonly ratings?: Ratings;
  /** How many of their items have at least so many ratings. */
  readonly itemsWith?: (minRatings: number) => number;
  readonly game?: GameDescription;
  readonly scenario?: ScenarioDescription;
}

export const SOURCE_KEYS = ["scenario", "population", "ratings", "dataset", "game"] as const;

/** Names a cell's source, such as "game chicken.nfg". */
export function sourceName(parameters: CellParameters): string {
  const key = SOURCE_KEYS.find((candidate) => parameters[candidate] !== undefined) as string;
  return `${key} ${parameters[key]}`;
}

/** Reads each source once, and gives them by name. */
export async function loadSources(grids: readonly Grid[], sources: SweepSources): Promise<Map<string, Source>> {
  const loaded = new Map<string, Source>();
  for (const grid of grids as readonly CellParameters[]) {
    const key = SOURCE_KEYS.find((candidate) => grid[candidate] !== undefined) as (typeof SOURCE_KEYS)[number];
    for (const value of valuesOf(grid[key]) as string[]) {
      const name = sourceName({ [key]: value });
      if (!loaded.has(name)) loaded.set(name, await load(key, value, sources));
    }
  }
  return loaded;
}

async function load(key: (typeof SOURCE_KEYS)[number], value: string, sources: SweepSources): Promise<Source> {
  if (key === "population") return value === "sample" ? ratingsSource(sampleRatings()) : {};
  // A bare word is a scenario's name, right or wrong.
  if (key === "scenario" && (scenarioNames.includes(value) || !/[./\\]/.test(value))) return {};
  const source = await sources[key]?.(value);
  if (!source) throw new InputError(`${key} is ${quote(value)}, which cannot be read here. Pass sources.${key}.`);
  // The name as written, so that moving the folder leaves the content hash alone.
  if (key === "scenario") return { scenario: { ...(source as ScenarioDescription), file: value } };
  if (key !== "game") return ratingsSource(source as Ratings);
  // Its incentive is checked with each cell, which may name another.
  buildGame(
    "payoffs" in source ? (source as GameDescription) : { ...(source as GameDescription), incentive: undefined },
  );
  return { game: { ...(source as GameDescription), file: value } };
}

function ratingsSource(ratings: Ratings): Source {
  const counts = ratingCounts(ratings);
  const sizes: number[] = [];
  return { ratings, itemsWith: (minRatings) => (sizes[minRatings] ??= knownItems(counts, minRatings).length) };
}

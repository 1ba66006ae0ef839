import { InputError, quote } from "@counterplay/checks";
import {
  buildGame,
  describePlatform,
  drawContentTrial,
  type GameDescription,
  type Platform,
  type PlatformSource,
} from "@counterplay/creator-studies/games";
import { type Matrix, type Ratings, sampleRatings } from "@counterplay/datasets";
import { type ScenarioDescription, scenarioNames } from "@counterplay/forecast-studies";
import { cross } from "d3-array";
import { valuesOf } from "./check.js";
import type { CellParameters } from "./job.js";
import type { CreatorParameters, Grid } from "./spec.js";

/** How to read a ratings file. */
export const FILE_KEYS = [
  "itemFile",
  "creatorColumn",
  "userColumn",
  "itemColumn",
  "ratingColumn",
  "separator",
  "decimal",
  "sheet",
] as const;
type Reading = Pick<CreatorParameters, "implicit" | (typeof FILE_KEYS)[number]>;

/** How to fetch what a spec names. `fileSources` gives them all. */
export interface SweepSources {
  ratings?(path: string, reading: Reading): Ratings | Promise<Ratings>;
  dataset?(name: string, reading: Reading): Ratings | Promise<Ratings>;
  matrix?(path: string): Matrix | Promise<Matrix>;
  game?(path: string): GameDescription | Promise<GameDescription>;
  /** Gives the name of the policy in a policy file. */
  policy?(path: string): string | Promise<string>;
  scenario?(path: string): ScenarioDescription | Promise<ScenarioDescription>;
}

export interface Source {
  /** Feedback or embeddings, with what is known of them before training. */
  readonly data?: PlatformSource;
  readonly platform?: Platform;
  readonly game?: GameDescription;
  readonly scenario?: ScenarioDescription;
}

export const SOURCE_KEYS = ["scenario", "population", "ratings", "dataset", "userVectors", "game"] as const;
/** These say how to read a source, or name its other half. */
export const READING_KEYS = ["itemVectors", "implicit", ...FILE_KEYS] as const;

/** Names a cell's source, such as "game chicken.nfg". */
export function sourceName(parameters: CellParameters): string {
  const keys = [...SOURCE_KEYS, ...READING_KEYS].filter((key) => parameters[key] !== undefined);
  return keys.map((key) => `${key} ${parameters[key]}`).join(", ");
}

/** Reads each source once, and gives them by name. */
export async function loadSources(grids: readonly Grid[], sources: SweepSources): Promise<Map<string, Source>> {
  const loaded = new Map<string, Source>();
  for (const grid of grids as readonly CellParameters[]) {
    const cells = [...SOURCE_KEYS, ...READING_KEYS].reduce<CellParameters[]>(
      (sofar, key) => cross(sofar, valuesOf(grid[key]), (cell, value) => ({ ...cell, [key]: value })),
      [{}],
    );
    for (const cell of cells)
      if (!loaded.has(sourceName(cell))) loaded.set(sourceName(cell), await load(cell, sources));
  }
  return loaded;
}

/** Its incentive is checked with each cell, which may name another. */
export function checkGame(game: GameDescription): void {
  if ("tastes" in game) drawContentTrial({ game }, 0, 0);
  else buildGame("payoffs" in game ? game : { ...game, incentive: undefined });
}

async function load(cell: CreatorParameters & { scenario?: string }, sources: SweepSources): Promise<Source> {
  const { population, ratings, dataset, userVectors, itemVectors, game, scenario, implicit } = cell;
  const reader = <Key extends keyof SweepSources>(key: Key, value: string): NonNullable<SweepSources[Key]> => {
    if (sources[key]) return sources[key];
    throw new InputError(`${key} is ${quote(value)}, which cannot be read here. Pass sources.${key}.`);
  };
  const withPlatform = (data: PlatformSource): Source => ({ data, platform: describePlatform(data, { implicit }) });

  if (population) return population === "sample" ? withPlatform({ ratings: sampleRatings() }) : {};
  if (scenario) {
    // A bare word is a scenario's name, right or wrong.
    if (scenarioNames.includes(scenario) || !/[./\\]/.test(scenario)) return {};
    // The name as written, so that moving the folder leaves the content hash alone.
    return { scenario: { ...(await reader("scenario", scenario)(scenario)), file: scenario } };
  }
  if (game) {
    const description = await reader("game", game)(game);
    checkGame(description);
    return { game: { ...description, file: game } };
  }
  if (userVectors) {
    if (!itemVectors) throw new InputError("userVectors and itemVectors go together. Give both matrices.");
    const matrix = reader("matrix", userVectors);
    return withPlatform({ embeddings: { users: await matrix(userVectors), items: await matrix(itemVectors) } });
  }
  const name = (ratings ?? dataset) as string;
  const reading: Reading = Object.fromEntries(FILE_KEYS.map((key) => [key, cell[key]]));
  return withPlatform({
    ratings: await reader(ratings ? "ratings" : "dataset", name)(name, { ...reading, implicit }),
  });
}

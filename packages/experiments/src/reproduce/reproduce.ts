import { checkChoice, checkKeys, InputError } from "@counterplay/checks";
import type { Ratings } from "@counterplay/datasets";
import { max } from "d3-array";
import { type SweepOptions, sweep } from "../sweep/index.js";
import { reproduceAssistants } from "./assistants/index.js";
import { experiments } from "./creators/catalogue.js";
import { cellsOf, type Experiment } from "./creators/experiment.js";
import { gridsOf, type RatingsSource, SKIP, shareGrids, specOf } from "./specs.js";
import type { Reproduction } from "./types.js";

const ASSISTANTS = "assistants";
const NAMES = [...Object.keys(experiments), ASSISTANTS];
const MOVIELENS_1M_RATINGS = 1_000_209;

export interface ReproduceOptions extends Pick<SweepOptions, "run" | "threads" | "onProgress"> {
  readonly seed?: number;
  /** The ratings of the MovieLens experiments, and the key under which their specs name them. */
  readonly movieLens?: { readonly ratings: Ratings; readonly source: RatingsSource };
}

/** The results that `name` stands for: itself, or every one for `all`. */
export function reproductionNames(name: string): string[] {
  return checkChoice("the name", name, [...NAMES, "all"]) === "all" ? [...NAMES] : [name];
}

export function needsMovieLens(name: string): boolean {
  return experiments[name]?.source === "movielens";
}

/** Computes tables and figures of the papers. Jobs that several of them need run once. */
export async function reproduce(names: readonly string[], options: ReproduceOptions = {}): Promise<Reproduction[]> {
  checkKeys("reproduce", options, ["seed", "movieLens", "run", "threads", "onProgress"]);
  const chosen = names.flatMap(reproductionNames);
  const swept = chosen.filter((name) => name !== ASSISTANTS);
  for (const name of swept.filter(needsMovieLens)) checkRatings(name, options.movieLens?.ratings);
  const results = swept.length > 0 ? await reproduceCreators(swept, options) : [];
  return chosen.map((name) => results[swept.indexOf(name)] ?? reproduceAssistants(options.seed ?? 0));
}

function checkRatings(name: string, ratings: Ratings | undefined): void {
  if (!ratings) throw new InputError(`${name} needs the MovieLens-1M ratings. Give them as the option movieLens.`);
  if (experiments[name].measures.includes("genres") && !ratings.genres) {
    throw new InputError(`${name} needs genres, and these ratings have none. Give the whole MovieLens folder or zip.`, {
      file: ratings.name,
    });
  }
}

async function reproduceCreators(names: readonly string[], options: ReproduceOptions): Promise<Reproduction[]> {
  const { seed = 0, movieLens, ...sweepOptions } = options;
  const source = movieLens?.source ?? {};
  const chosen = names.map((name) => experiments[name]);
  const trials = max(chosen, (experiment) => experiment.trials) as number;
  const given = (): Ratings => movieLens?.ratings as Ratings;
  const { rows, failures } = await sweep(
    { version: 1, seed, trials, grid: shareGrids(chosen, source), skip: SKIP },
    { ...sweepOptions, sources: { ratings: given, dataset: given } },
  );
  if (failures.length > 0) throw new Error(`${JSON.stringify(failures[0].parameters)} failed: ${failures[0].error}`);

  return chosen.map((experiment, index) => {
    const own = gridsOf(experiment, source).flatMap((axes) => cellsOf(axes, rows, experiment.trials));
    const name = names[index];
    const title = `${name[0].toUpperCase()}${name.slice(1).replace("-", " ")}. ${experiment.title}`;
    const shown = experiment.present(own, title);
    const findings = [...dataCaveat(experiment, movieLens?.ratings), ...shown.findings];
    return { name, title, ...shown, findings, spec: specOf(experiment, source, seed) };
  });
}

function dataCaveat({ source }: Experiment, ratings: Ratings | undefined): string[] {
  if (source !== "movielens" || !ratings || ratings.values.length === MOVIELENS_1M_RATINGS) return [];
  const size = ratings.values.length.toLocaleString("en");
  return [`This ran on ${ratings.name} (${size} ratings), not on the paper's MovieLens-1M, so expect other values.`];
}

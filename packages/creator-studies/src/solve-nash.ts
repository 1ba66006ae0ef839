import { checkChoice, checkInteger, checkKeys, inFile } from "@counterplay/checks";
import { type CreatorCatalogue, drawTrial, type GameDescription } from "@counterplay/creator-markets";
import type { NashEquilibrium, NashOptions, NashResult } from "@counterplay/equilibria-lp";
import { type Game, type Optimum, type Profile, welfareRatio } from "@counterplay/finite-game";
import { settle } from "@counterplay/no-regret-learners";
import type { Rng } from "@counterplay/rng";

const USUAL_STARTS = 10;
const MOST_STARTS = 1e6;

export interface SolveNashOptions extends Pick<NashOptions, "pure" | "timeLimit" | "onProgress"> {
  /** Find pure equilibria by settling from so many random starts. A game that is too large to visit gets 10. */
  readonly starts?: number;
  readonly seed?: number;
  readonly catalogue?: CreatorCatalogue;
}

export interface NashAnarchyOptions extends Omit<SolveNashOptions, "pure"> {
  readonly concept: "nash" | "pure";
}

export interface NashAnarchy extends Omit<NashResult, "equilibria"> {
  readonly optimum: Optimum;
  /** Of those that were found, or null if there is none. */
  readonly worst: NashEquilibrium | null;
  readonly best: NashEquilibrium | null;
  /** Optimum ÷ worst welfare, if that is positive. Unless `complete` and the optimum is exact, the true one is at least this. */
  readonly poa: number | null;
  /** Theorem 3's limit on it, or null outside its terms. */
  readonly bound: number | null;
}

/** A game's Nash equilibria, each checked. The solver loads on first use. */
export async function solveNash(description: GameDescription, options: SolveNashOptions = {}): Promise<NashResult> {
  checkKeys("solveNash", options, ["pure", "starts", "seed", "timeLimit", "onProgress", "catalogue"]);
  const trial = drawTrial({ game: description }, options.seed ?? 0, 0, options.catalogue);
  return search(trial.game(), trial.rng, options, description.file);
}

/** The price of anarchy among Nash equilibria, or among the pure ones. */
export async function nashAnarchy(description: GameDescription, options: NashAnarchyOptions): Promise<NashAnarchy> {
  checkKeys("nashAnarchy", options, ["concept", "starts", "seed", "timeLimit", "onProgress", "catalogue"]);
  const pure = checkChoice("concept", options.concept, ["nash", "pure"]) === "pure";
  const trial = drawTrial({ game: description }, options.seed ?? 0, 0, options.catalogue);
  const game = trial.game();
  const { equilibria, ...found } = await search(game, trial.rng, { ...options, pure }, description.file);
  const [best = null, worst = null] = [equilibria[0], equilibria.at(-1)];
  const optimum = trial.optimum();
  const ratio =
    worst &&
    welfareRatio({ welfare: Math.max(optimum.welfare, equilibria[0].welfare), upperBound: null }, worst.welfare);
  return { optimum, worst, best, poa: ratio?.low ?? null, bound: "poaBound" in game ? game.poaBound : null, ...found };
}

async function search(
  game: Game,
  rng: Rng,
  { pure, starts, timeLimit, onProgress }: SolveNashOptions,
  file?: string,
): Promise<NashResult> {
  const count = checkInteger("starts", starts ?? USUAL_STARTS, { min: 1, max: MOST_STARTS });
  function* settled(onPass: () => void): Generator<Profile> {
    for (let start = 0; start < count; start++) {
      const { pure: rests, distribution } = settle(game, rng.child("nash", start), { starts: 1, rounds: 1, onPass });
      if (rests) yield distribution[0].profile;
      onPass();
    }
  }
  const { nashEquilibria } = await import("@counterplay/equilibria-lp");
  return inFile(file, () =>
    nashEquilibria(game, { pure, timeLimit, onProgress, [starts ? "candidates" : "fallback"]: settled }),
  );
}

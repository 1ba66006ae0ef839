import {
  type Audiences,
  audiencesOf,
  drawTrial,
  type FiniteGameDescription,
  gameFileText,
  type PlayFrame,
  watchPlay,
  withRules,
} from "@counterplay/creator-studies";
import type { Optimum } from "@counterplay/finite-game";
import { buildScene } from "./scene.js";
import { isGameFile, type Rules, type Setup } from "./setup.js";

const MS_BETWEEN_REPORTS = 100;

export interface PlayRequest extends Setup {
  readonly learner: string;
  /** The incentive to play beside the game's own. */
  readonly rival: string;
}

interface Run {
  readonly incentive: string;
  readonly frames: readonly PlayFrame[];
}

export interface Match {
  /** Null for a table of payoffs. */
  readonly rules: Rules | null;
  readonly audiences: Audiences;
  readonly optimum: Optimum;
  /** The game's own incentive comes first. All have the same number of frames. */
  readonly runs: readonly Run[];
  /** Comes last, unless the game was a file to begin with. */
  readonly gameFile?: string;
}

/** Plays both incentives in step, and reports what there is so far. */
export async function* play({ learner, rival, ...setup }: PlayRequest): AsyncGenerator<Match> {
  const { game, labels } = await buildScene(setup);
  const { seed } = setup;
  const rules = rulesOf(game);
  const optimum = drawTrial({ game }, seed, 0).optimum();
  const audiences = audiencesOf(game, labels);
  const incentives = rules ? [...new Set([rules.incentive, rival])] : [undefined];
  const plays = incentives.map((incentive) => watchPlay(withRules(game, { incentive }), { learner, seed }));
  const runs = incentives.map((incentive = "learners") => ({ incentive, frames: [] as PlayFrame[] }));
  let reported = performance.now();
  for (const frame of plays[0]) {
    for (const [index, run] of runs.entries()) run.frames.push(index === 0 ? frame : plays[index].next().value);
    if (performance.now() - reported < MS_BETWEEN_REPORTS) continue;
    yield { rules, audiences, optimum, runs };
    reported = performance.now();
  }
  const gameFile = "payoffs" in game || isGameFile(setup.source) ? undefined : gameFileText(game);
  yield { rules, audiences, optimum, runs, gameFile };
}

function rulesOf(game: FiniteGameDescription): Rules | null {
  if ("payoffs" in game) return null;
  // Where users differ, the controls start from the largest.
  const [k, beta] = [game.k, game.beta].map((value) => [value].flat().reduce((most, each) => Math.max(most, each)));
  return { k, beta, incentive: String(game.incentive ?? "engagement") };
}

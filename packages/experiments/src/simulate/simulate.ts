import { checkInteger } from "@counterplay/checks";
import { type Optimum, type WelfareRatio, welfareRatio } from "@counterplay/finite-game";
import type { LearnerOptions } from "@counterplay/no-regret-learners";
import { potaBound } from "@counterplay/topk-game";
import type { GameDescription } from "../game-file/description.js";
import { resolveLearners } from "../plugins/learners.js";
import { type Progress, type Runner, runInline } from "../tasks/index.js";
import { runAll } from "../tasks/progress.js";
import { optimumTask, type PlaySettings, type TrialOutcome, trialTask } from "./tasks.js";

const MAX_ROUNDS = 1_000_000_000;
const MAX_TRIALS = 10_000;

export interface SimulateOptions extends LearnerOptions {
  /** T. The default is 5,000. */
  readonly rounds?: number;
  /** How many times to play from the start. The default is 1. */
  readonly trials?: number;
  /** A learner's name, or a mix such as `exp3,hedge`, which is dealt round the creators. The default is exp3. */
  readonly learner?: string;
  /** Whether to measure regret, which costs every creator's deviations in every round. */
  readonly regret?: boolean;
  /** Whether to search for the best welfare. The default is true. */
  readonly optimum?: boolean;
  readonly seed?: number;
}

/** Figures are means over the trials. */
export interface Simulation {
  readonly averageWelfare: number;
  /** Welfare over the users' total weight, or null if there is none. */
  readonly welfarePerUser: number | null;
  /** The average welfare of the worst and the best trial. */
  readonly spread: { readonly low: number; readonly high: number };
  /** Null if it was not asked for. */
  readonly optimum: Optimum | null;
  /** The price of total anarchy. Null without an optimum, or without positive welfare. */
  readonly pota: WelfareRatio | null;
  /** Theorem 3's limit on the price of anarchy, or null outside its terms. */
  readonly bound: number | null;
  /** Each creator's pay in a round. */
  readonly averageUtilities: readonly number[];
  /** How much more each creator's best fixed item would have paid over all rounds. */
  readonly regret?: readonly number[];
  /** With `regret`: Corollary 5's limit on `pota` for that much regret, or null outside its terms. */
  readonly regretBound?: number | null;
  readonly trials: readonly { readonly averageWelfare: number }[];
  readonly settings: PlaySettings;
}

/** Lets the creators of a game learn against each other, and compares the welfare with the best possible. */
export async function simulate(
  game: GameDescription,
  options: SimulateOptions = {},
  run: Runner = runInline,
  onProgress?: Progress,
): Promise<Simulation> {
  const settings = checkSettings(options);
  const trials = checkInteger("trials", options.trials ?? 1, { min: 1, max: MAX_TRIALS });
  const jobs = Array.from({ length: trials }, (_, trial) => ({ game, settings, trial }));
  const playing = runAll(run, trialTask, jobs, onProgress);
  const searching = (options.optimum ?? true) ? run(optimumTask, { game, seed: settings.seed }) : null;
  const [outcomes, optimum] = await Promise.all([playing, searching]);

  const welfares = outcomes.map((outcome) => outcome.averageWelfare);
  const averageWelfare = mean(welfares);
  const { terms } = outcomes[0];
  return {
    averageWelfare,
    welfarePerUser: terms?.totalWeight ? averageWelfare / terms.totalWeight : null,
    spread: { low: Math.min(...welfares), high: Math.max(...welfares) },
    optimum,
    pota: optimum && welfareRatio(optimum, averageWelfare),
    bound: terms?.poaBound ?? null,
    averageUtilities: meanOfEach(outcomes.map((outcome) => outcome.averagePayoffs)),
    ...(settings.regret && summariseRegret(outcomes, settings)),
    trials: welfares.map((welfare) => ({ averageWelfare: welfare })),
    settings,
  };
}

/** The corollary's proof is linear in welfare and regret, so it holds for their means over trials. */
function summariseRegret(
  outcomes: TrialOutcome[],
  { rounds }: PlaySettings,
): Pick<Simulation, "regret" | "regretBound"> {
  const regret = meanOfEach(outcomes.map((outcome) => outcome.regret ?? []));
  const { terms } = outcomes[0];
  if (!terms?.poaBound) return { regret, regretBound: null };
  const regretPerRound = Math.max(...regret) / rounds;
  const { k, beta, totalWeight } = terms;
  return { regret, regretBound: potaBound({ k, beta, totalWeight, creators: regret.length, regretPerRound }) };
}

export function checkSettings(options: SimulateOptions): PlaySettings {
  const { rounds = 5000, learner = "exp3", learningRate, exploration, inertia, regret = false, seed = 0 } = options;
  const settings = { rounds, learner, learningRate, exploration, inertia, regret, seed };
  checkInteger("rounds", rounds, { min: 1, max: MAX_ROUNDS });
  checkInteger("seed", seed);
  resolveLearners(learner, settings);
  return settings;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function meanOfEach(lists: readonly (readonly number[])[]): number[] {
  return lists[0].map((_, index) => mean(lists.map((list) => list[index])));
}

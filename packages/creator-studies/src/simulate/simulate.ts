import { checkInteger, checkKeys, InputError, mention, phrase } from "@counterplay/checks";
import type { CreatorCatalogue, GameDescription } from "@counterplay/creator-markets";
import { type Learners, nameLearners, resolveContentLearners, resolveLearners } from "@counterplay/creator-markets";
import { checkParameter, parameters } from "@counterplay/creator-markets/parameters";
import { type WelfareRatio, welfareRatio } from "@counterplay/finite-game";
import type { LearnerOptions } from "@counterplay/no-regret-learners";
import { type Progress, type Runner, runAll, runInline } from "@counterplay/runner";
import { average, rangeOf } from "@counterplay/statistics";
import { potaBound } from "@counterplay/topk-game";
import { type AnyOptimum, type Ending, optimumTask, type PlaySettings, playTask, type TrialOutcome } from "./tasks.js";

export interface SimulateOptions extends LearnerOptions {
  /** T. The default is 5,000, or 500 for new content. */
  readonly rounds?: number;
  /** How many times to play from the start. The default is 1. */
  readonly trials?: number;
  /** The default is exp3, or local-search for new content. */
  readonly learner?: Learners;
  readonly catalogue?: CreatorCatalogue;
  /** Whether to measure regret, which costs every creator's deviations in every round. */
  readonly regret?: boolean;
  /** Whether to search for the best welfare. The default is true. */
  readonly optimum?: boolean;
  readonly seed?: number;
}

/** Figures are means over the trials. With new content, the members of `Ending` are the first trial's. */
export interface Simulation extends Partial<Ending> {
  readonly averageWelfare: number;
  /** Welfare over the users' total weight, or null if there is none. */
  readonly welfarePerUser: number | null;
  /** The average welfare of the worst and the best trial. */
  readonly spread: { readonly low: number; readonly high: number };
  /** Null if it was not asked for. */
  readonly optimum: AnyOptimum | null;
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
  const { settings, catalogue } = checkSettings(options, "tastes" in game);
  const trials = checkParameter("trials", options.trials ?? parameters.trials.gameDefault);
  const jobs = Array.from({ length: trials }, (_, trial) => ({ game, settings, trial, catalogue }));
  const playing = runAll(run, playTask, jobs, onProgress);
  const searching = (options.optimum ?? true) ? run(optimumTask, { game, seed: settings.seed }) : null;
  const [outcomes, optimum] = await Promise.all([playing, searching]);

  const welfares = outcomes.map((outcome) => outcome.averageWelfare);
  const averageWelfare = average(welfares);
  const { terms, totalWeight, ending } = outcomes[0];
  return {
    averageWelfare,
    welfarePerUser: totalWeight ? averageWelfare / totalWeight : null,
    spread: rangeOf(welfares),
    optimum,
    pota: optimum && welfareRatio(optimum, averageWelfare),
    bound: terms?.poaBound ?? null,
    averageUtilities: meanOfEach(outcomes.map((outcome) => outcome.averagePayoffs)),
    ...(settings.regret && summariseRegret(outcomes, settings)),
    ...ending,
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

export function checkSettings(
  options: SimulateOptions,
  isContent = false,
): { settings: PlaySettings; catalogue?: CreatorCatalogue } {
  checkKeys("simulate", options, [
    "rounds",
    "trials",
    "learner",
    "learningRate",
    "exploration",
    "inertia",
    "regret",
    "optimum",
    "seed",
    "catalogue",
  ]);
  const { learningRate, exploration, inertia, regret = false, seed = 0 } = options;
  if (isContent && regret)
    throw new InputError(
      phrase`${mention("regret")} needs a list of items, and a game with tastes has none. Leave it out.`,
    );
  const usual = isContent
    ? { learner: parameters.learner.contentDefault, rounds: parameters.rounds.contentDefault }
    : { learner: parameters.learner.default, rounds: parameters.rounds.gameDefault };
  const { learner, catalogue } = nameLearners(
    options.learner ?? usual.learner,
    options.catalogue,
    isContent ? "contentLearners" : "learners",
  );
  const rounds = checkParameter("rounds", options.rounds ?? usual.rounds);
  const settings = { rounds, learner, learningRate, exploration, inertia, regret, seed: checkInteger("seed", seed) };
  (isContent ? resolveContentLearners : resolveLearners)(learner, settings, catalogue);
  return { settings, catalogue };
}

function meanOfEach(lists: readonly (readonly number[])[]): number[] {
  return lists[0].map((_, index) => average(lists.map((list) => list[index])));
}

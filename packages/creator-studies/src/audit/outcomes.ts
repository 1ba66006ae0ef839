import type { CreatorCatalogue, Model } from "@counterplay/creator-markets";
import { drawTrial, itemsAt, type Trial } from "@counterplay/creator-markets";
import type { TrajectoryPoint } from "@counterplay/no-regret-learners";
import type { Progress } from "@counterplay/runner";
import type { TopKGame } from "@counterplay/topk-game";
import { budgetOf, meanOverPlay, playSampling } from "./learning.js";
import { onceForEachPay } from "./once-each.js";
import { bestRelevance, payoffsFor, scoreSettled } from "./settling.js";
import { helpfulMoves, type ItemMove } from "./today.js";
import type { AuditSettings, SettledScore, TrialScore } from "./types.js";

export interface TrialInput {
  readonly model: Model;
  readonly settings: AuditSettings;
  readonly trial: number;
  readonly catalogue?: CreatorCatalogue;
}

/** One trial of one setting. */
export interface Outcome {
  readonly score: TrialScore;
  readonly bound: number | null;
  /** Per user. */
  readonly trajectory: readonly TrajectoryPoint[];
  readonly settled: SettledScore;
  /** Each settled creator's pay. */
  readonly payoffs: readonly number[];
  /** Equally likely choices of an item for each settled creator. */
  readonly made: readonly Int32Array[];
  readonly atOptimum: Int32Array;
  /** For real creators: the welfare per user, and under the first way of paying the changes that would raise it. */
  readonly today?: { readonly welfare: number; readonly moves: readonly ItemMove[] };
}

export function auditTrial({ model, settings, trial, catalogue }: TrialInput): Trial<TopKGame> {
  return drawTrial({ model, terms: settings }, settings.seed, trial, catalogue);
}

/** Plays every list length under every incentive, in that order, on one draw of the catalogues. */
export function playTrial(input: TrialInput, progress: Progress): Outcome[] {
  const { settings } = input;
  const { beta, noise, incentives } = settings;
  const trial = auditTrial(input);
  const users = settings.sampledUsers;

  return settings.k.flatMap((k, kIndex) => {
    const reportFor =
      (step: number): Progress =>
      (fraction) =>
        progress((kIndex + (step + fraction) / (incentives.length + 1)) / settings.k.length);
    const engagement = trial.game({ k, beta, noise });
    const optimum = trial.optimum({ k, beta, noise });
    const reference = playSampling(trial, engagement, settings, reportFor(0));
    const onBudget = budgetOf(engagement, reference);
    let done = 0;
    const outcomeOf = onceForEachPay(k, (incentive): Outcome => {
      const report = reportFor(++done);
      const game = trial.game({ k, beta, noise, incentive });
      const settled = scoreSettled(
        trial,
        trial.settle(game, () => report(0)),
        optimum,
      );
      const played =
        game.incentive === "engagement" ? reference : playSampling(trial, onBudget(game), settings, report);
      report(1);
      return {
        score: {
          welfare: played.averageWelfare / users,
          bestRelevance: meanOverPlay(played, bestRelevance(trial)),
          optimum: optimum.welfare / users,
          upperBound: (optimum.upperBound as number) / users,
        },
        bound: game.poaBound,
        trajectory: played.trajectory.map(({ round, welfare }) => ({ round, welfare: welfare / users })),
        settled: settled.score,
        payoffs: settled.payoffs,
        made: settled.profiles.map((profile) => itemsAt(profile, trial.catalogues)),
        atOptimum: itemsAt(optimum.profile, trial.catalogues),
        today: trial.today && {
          welfare: game.evaluate(trial.today, payoffsFor(game)) / users,
          moves: done === 1 ? helpfulMoves(trial, trial.today, game) : [],
        },
      };
    });
    const outcomes = incentives.map(outcomeOf);
    reportFor(incentives.length)(1);
    return outcomes;
  });
}

import type { Game, Profile } from "@counterplay/finite-game";
import { noiseFloor } from "./choice/user-outcome.js";
import { type DenseEngine, type Engine, LEFT_OUT } from "./engines/engine.js";
import type { Incentive } from "./incentive.js";
import { poaBound } from "./poa-bound.js";
import { withRecentOutcomes } from "./recent-outcomes.js";
import { checkRules, type IncentiveName, type NoiseName, type RuleOptions, type Rules } from "./rules.js";
import { fillTables } from "./structure/fill-tables.js";
import { findSymmetry } from "./structure/symmetry.js";
import { welfareUpperBound } from "./welfare-bound.js";

/** More creators hardly ever repeat a profile. */
const MOST_REPEATING_CREATORS = 32;
/** In microseconds: about ten times the cost of looking a profile up. */
const WORTH_REMEMBERING = 1;

/** Payoffs are the creators' pay. Welfare is the users' total expected utility, whatever the incentive. */
export interface TopKGame extends Game {
  readonly k: number;
  readonly beta: number;
  readonly noise: NoiseName;
  readonly incentive: IncentiveName | Incentive;
  /** The sum of the users' weights. */
  readonly totalWeight: number;
  /** Theorem 3's bound on the price of anarchy, or null for a game outside its terms. */
  readonly poaBound: number | null;
  deviationPayoffs(profile: Profile, creator: number, payoffs: Float64Array): void;
  deviationWelfare(profile: Profile, creator: number, welfare: Float64Array): void;
  welfareUpperBound(incumbent: Profile): number;
}

/** It holds nothing of the caller's matrix, which can then be freed. */
interface LoadedMarket {
  readonly engine: Engine | DenseEngine;
  readonly catalogues: readonly Int32Array[];
  readonly rowCount: number;
  readonly totalWeight: number;
}

export function gameOn(loaded: LoadedMarket): (options: RuleOptions) => TopKGame {
  const { engine, catalogues, rowCount, totalWeight } = loaded;
  const { played, scoreRange } = engine;

  function setPlayed(profile: Profile): void {
    for (let creator = 0; creator < played.length; creator++) played[creator] = catalogues[creator][profile[creator]];
  }

  function leaveOut(profile: Profile, creator: number): Int32Array {
    setPlayed(profile);
    played[creator] = LEFT_OUT;
    return catalogues[creator];
  }

  return (options) => {
    const rules = checkRules(options);
    const { k, beta, noise, incentive } = rules;
    const inTheoremTerms =
      "scores" in engine &&
      rules.engagementShare === 1 &&
      noise === "gumbel" &&
      scoreRange.min >= 0 &&
      scoreRange.max <= 1;
    const evaluationCost = engine.evaluationCost(rules);
    const evaluateAfresh = (payoffs: Float64Array): number => {
      const welfare = engine.evaluate(rules);
      payoffs.set(engine.payoffs);
      return welfare;
    };
    const mayRepeat = played.length <= MOST_REPEATING_CREATORS && evaluationCost > WORTH_REMEMBERING;
    const evaluatePlayed = mayRepeat ? withRecentOutcomes(played, evaluateAfresh) : evaluateAfresh;
    return {
      k,
      beta,
      noise,
      incentive,
      totalWeight,
      poaBound: inTheoremTerms ? poaBound(beta, k) : null,
      actionCounts: catalogues.map(({ length }) => length),
      payoffRange: payoffRange(loaded, rules),
      payoffUnit: totalWeight,
      evaluationCost,
      evaluate(profile, payoffs) {
        setPlayed(profile);
        return evaluatePlayed(payoffs);
      },
      deviationPayoffs: (profile, creator, payoffs) => payoffs.set(engine.tryPay(rules, leaveOut(profile, creator))),
      deviationWelfare: (profile, creator, welfare) =>
        welfare.set(engine.tryWelfare(rules, leaveOut(profile, creator))),
      ...("scores" in engine && {
        symmetry: () => findSymmetry(engine, catalogues, rules),
        fillTables: (payoffs: Float64Array, welfare: Float64Array) =>
          fillTables(engine, catalogues, rules, payoffs, welfare),
      }),
      welfareUpperBound(incumbent) {
        setPlayed(incumbent);
        const reached = engine.evaluate(rules);
        return welfareUpperBound(engine.relax(rules), catalogues, rowCount, reached);
      },
    };
  };
}

/** The engine's range of scores includes 0, so this one does too: a creator may go unchosen. */
function payoffRange({ engine, totalWeight }: LoadedMarket, rules: Rules): Game["payoffRange"] {
  const { incentive, engagementShare: share } = rules;
  const { min, max } = engine.scoreRange;
  const mostEngagement = max + noiseFloor(rules);
  const forEveryone = (least: number, most: number): Game["payoffRange"] => ({
    min: totalWeight * least,
    max: totalWeight * most,
  });
  if (share !== undefined) return forEveryone(share * min, share * mostEngagement + 1 - share);
  if (typeof incentive === "string") return forEveryone(min, max - min);
  const own = incentive.payRange ?? { min, max: Math.max(1, mostEngagement) };
  return forEveryone(Math.min(0, own.min), Math.max(0, own.max));
}

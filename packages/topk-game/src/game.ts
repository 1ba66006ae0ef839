import type { Game, Profile } from "@counterplay/finite-game";
import { checkLevers, type LeverOptions, type Levers, type NoiseName, noiseFloor } from "@counterplay/ranked-lists";
import { LEFT_OUT } from "./engines/engine.js";
import { payoffRange } from "./payoff-range.js";
import { poaBound } from "./poa-bound.js";
import { withRecentOutcomes } from "./recent-outcomes.js";
import { mixedScorer, plainScorer } from "./scorers/engine-scorer.js";
import { liveSatisfactions, liveScorer } from "./scorers/live-scorer.js";
import type { LoadedMarket, Scorer } from "./scorers/scorer.js";
import { withCosts } from "./scorers/with-costs.js";
import { fillTables } from "./structure/fill-tables.js";
import { separateAudiences } from "./structure/separate-audiences.js";
import { findSymmetry } from "./structure/symmetry.js";
import { welfareUpperBound } from "./welfare-bound.js";

/** More creators hardly ever repeat a profile. */
const MOST_REPEATING_CREATORS = 32;
/** In microseconds: about ten times the cost of looking a profile up. */
const WORTH_REMEMBERING = 1;

/**
 * Payoffs are the creators' pay, less their costs. Welfare is the users' total expected utility, whatever the incentive.
 * Where creators may leave, that is each one's last action.
 */
export interface TopKGame extends Game {
  /** The largest of each, where users differ. */
  readonly k: number;
  readonly beta: number;
  readonly noise: NoiseName;
  readonly incentive: Levers["incentive"];
  /** The sum of the users' weights. */
  readonly totalWeight: number;
  /** Theorem 3's bound on the price of anarchy, or null for a game outside its terms. */
  readonly poaBound: number | null;
  deviationPayoffs(profile: Profile, creator: number, payoffs: Float64Array): void;
  deviationWelfare(profile: Profile, creator: number, welfare: Float64Array): void;
  welfareUpperBound(incumbent: Profile): number;
  /** Each user's expected utility. */
  satisfactions(profile: Profile): Float64Array;
}

const total = (weights: Float64Array): number => weights.reduce((sum, weight) => sum + weight);

export function gameOn(market: LoadedMarket, options: LeverOptions): TopKGame {
  const { engine, rowCount, weights } = market;
  const { played, scoreRange } = engine;
  const levers = checkLevers(options, weights.length);
  const { k, beta, noise, incentive, parts, leaveBelow } = levers;
  const [{ rules }] = parts;
  const catalogues = leaveBelow === undefined ? market.catalogues : withLeaving(market.catalogues);
  const { scorer, isPlain } = scorerFor(market, levers);
  const totalWeight = total(weights);
  const payWeight = levers.payWeights ? total(levers.payWeights) : totalWeight;
  const dense = "scores" in engine ? engine : undefined;
  const inTheoremTerms =
    dense && isPlain && rules.engagementShare === 1 && noise === "gumbel" && scoreRange.min >= 0 && scoreRange.max <= 1;
  const mayRepeat = played.length <= MOST_REPEATING_CREATORS && scorer.evaluationCost > WORTH_REMEMBERING;
  const evaluatePlayed = mayRepeat ? withRecentOutcomes(played, scorer.evaluate) : scorer.evaluate;

  function setPlayed(profile: Profile): void {
    for (let creator = 0; creator < played.length; creator++) played[creator] = catalogues[creator][profile[creator]];
  }

  function leaveOut(profile: Profile, creator: number): Int32Array {
    setPlayed(profile);
    played[creator] = LEFT_OUT;
    return catalogues[creator];
  }

  /** Longer lists, more noise and more creators only add welfare, so a bound for the most of each holds. */
  function boundWelfare(incumbent: Profile): number {
    // Unless an item can be worse than a blank.
    if (leaveBelow !== undefined && scoreRange.min < 0) return totalWeight * (scoreRange.max + noiseFloor(rules));
    played.set(market.catalogues.map((rows, creator) => rows[incumbent[creator] % rows.length]));
    const reached = engine.evaluate(rules);
    return welfareUpperBound(engine.relax(rules), market.catalogues, rowCount, reached);
  }

  return {
    k,
    beta,
    noise,
    incentive,
    totalWeight,
    poaBound: inTheoremTerms ? poaBound(beta, k) : null,
    actionCounts: catalogues.map(({ length }) => length),
    payoffRange: payoffRange(market, levers, payWeight),
    payoffUnit: payWeight,
    evaluationCost: scorer.evaluationCost,
    evaluate(profile, payoffs) {
      setPlayed(profile);
      return evaluatePlayed(payoffs);
    },
    deviationPayoffs: (profile, creator, payoffs) => payoffs.set(scorer.tryPay(leaveOut(profile, creator), creator)),
    deviationWelfare: (profile, creator, welfare) =>
      welfare.set(scorer.tryWelfare(leaveOut(profile, creator), creator)),
    ...(dense && {
      symmetry() {
        const symmetry = findSymmetry(catalogues);
        return symmetry && isPlain
          ? { ...symmetry, audiences: separateAudiences(dense, catalogues[0], rules) }
          : symmetry;
      },
      fillTables: (payoffs: Float64Array, welfare: Float64Array) =>
        isPlain && fillTables(dense, catalogues, rules, payoffs, welfare),
    }),
    welfareUpperBound: boundWelfare,
    satisfactions(profile) {
      setPlayed(profile);
      return engine.satisfactions?.(rules) ?? liveSatisfactions(market, levers);
    },
  };
}

/** The quickest scorer that takes these levers. A game with none is plain. */
function scorerFor(market: LoadedMarket, levers: Levers): { scorer: Scorer; isPlain: boolean } {
  const { parts, personal, payWeights, leaveBelow } = levers;
  const mayLeave = leaveBelow !== undefined;
  const isLive = personal !== undefined || mayLeave;
  const isMixed = payWeights !== undefined || parts.length > 1 || parts[0].rate !== 1;
  const paying = isLive
    ? liveScorer(market, levers)
    : isMixed
      ? mixedScorer(market, levers)
      : plainScorer(market.engine, parts[0].rules);
  const scorer = market.costs || mayLeave ? withCosts(paying, market, leaveBelow) : paying;
  return { scorer, isPlain: !isLive && !isMixed && !market.costs };
}

/** Creators with the same catalogue still share one array. */
function withLeaving(catalogues: readonly Int32Array[]): Int32Array[] {
  const longer = new Map([...new Set(catalogues)].map((rows) => [rows, Int32Array.from([...rows, LEFT_OUT])]));
  return catalogues.map((rows) => longer.get(rows) as Int32Array);
}

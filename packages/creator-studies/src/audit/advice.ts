import { average } from "@counterplay/statistics";
import { least, max, sum } from "d3-array";
import { comparisonCount, type Gain, NEGLIGIBLE, type Pool, poolsBy, type Setting, welfareGain } from "./compare.js";
import type { Advice, Obstacle, SettledScore } from "./types.js";

/** Where the best choice of items gives users less relevance than this, there is nothing to compete over. */
const NEXT_TO_NOTHING = 0.05;
/** A mean graded relevance below this is the sign of a scale that does not fit the predictions. */
const OFF_THE_SCALE = 0.01;
const ROUNDING = 1e-9;

/** The way of paying with the most welfare, against each other in the order given. */
export interface Ranking {
  readonly leader: string;
  readonly rivals: readonly (Gain & { readonly incentive: string })[];
}

export interface Verdict {
  readonly advice: Advice | null;
  /** Why there is no advice. */
  readonly obstacle: Obstacle | null;
}

/** Among ways that differ by rounding alone, the first leads. It needs two trials. */
export function rankPay(settings: Pool): Ranking {
  const pays = poolsBy("incentive", settings);
  const totals = pays.map((pool) => sum(pool, ({ trials }) => sum(trials, ({ welfare }) => welfare)));
  const best = pays[totals.findIndex((total) => total >= (1 - ROUNDING) * (max(totals) as number))];
  const comparisons = comparisonCount(settings);
  const rivals = pays
    .filter((pool) => pool !== best)
    .map((pool) => ({ incentive: pool[0].incentive, ...welfareGain(pool, best, comparisons) }));
  return { leader: best[0].incentive, rivals };
}

/** The advice from settled creators with catalogues, as far as it also holds for those who make new content. */
export function judgePay(settings: readonly Setting<SettledScore>[], content: Pool, meanGraded = 1): Verdict {
  const verdict = judgeCatalogues(settings, meanGraded);
  const failsAgainst = (name: string, rival: string): boolean => {
    const [ours, theirs] = [name, rival].map((each) => content.filter(({ incentive }) => incentive === each));
    const { low, mean, clear } = welfareGain(theirs, ours, 1);
    return low < -NEGLIGIBLE || (clear && mean < 0);
  };
  if (!verdict.advice || content.length === 0) return verdict;
  const [today, ...others] = new Set(settings.map(({ incentive }) => incentive));
  const vetoed: Verdict = { advice: null, obstacle: "depends-on-content" };
  if (verdict.advice.incentive === today) return others.some((rival) => failsAgainst(today, rival)) ? vetoed : verdict;
  // The next best may still beat today's in both.
  const holding = settings.filter(({ incentive }) => incentive === today || !failsAgainst(incentive, today));
  const second = holding.length < settings.length ? judgeCatalogues(holding, meanGraded) : verdict;
  return second.advice && second.advice.incentive !== today ? second : vetoed;
}

/**
 * The first way of paying is taken to be today's. A change is advised if it clearly beats that by enough to matter, and
 * today's way if it beats every other so. `meanGraded` is the mean relevance, where that is graded.
 */
function judgeCatalogues(settings: readonly Setting<SettledScore>[], meanGraded: number): Verdict {
  const obstacle = marketObstacle(settings, meanGraded);
  if (obstacle) return { advice: null, obstacle };
  const { leader, rivals } = rankPay(settings);
  const toBeat = leader === settings[0].incentive ? rivals : rivals.slice(0, 1);
  const unbeaten = toBeat.filter(({ matters }) => !matters);
  if (unbeaten.length > 0) {
    const isSmall = unbeaten.every(({ clear, high }) => clear || high < NEGLIGIBLE);
    return { advice: null, obstacle: isSmall ? "too-small" : "unclear" };
  }
  if (toBeat.some(({ incentive }) => losesAtSomeLength(settings, leader, incentive))) {
    return { advice: null, obstacle: "depends-on-k" };
  }
  const { incentive: over, mean, low, high } = least(toBeat, (rival) => rival.mean) as Ranking["rivals"][number];
  return { advice: { incentive: leader, over, gain: { mean, low, high } }, obstacle: null };
}

const hasSomething = ({ optimumRelevance }: SettledScore): boolean => optimumRelevance >= NEXT_TO_NOTHING;

/** How many trials' catalogues hold next to nothing that is relevant. */
export function emptyTrials(trials: readonly SettledScore[]): number {
  return trials.length - trials.filter(hasSomething).length;
}

function marketObstacle(settings: readonly Setting<SettledScore>[], meanGraded: number): Obstacle | null {
  const pays = poolsBy("incentive", settings);
  const { trials } = settings[0];
  if (2 * emptyTrials(trials) >= trials.length || meanGraded < OFF_THE_SCALE) return "nothing-relevant";
  const served = (pool: readonly Setting<SettledScore>[]): number =>
    average(pool.flatMap((setting) => setting.trials.filter(hasSomething).map(({ bestRelevance }) => bestRelevance)));
  if (pays.every((pool) => served(pool) > 1 - NEGLIGIBLE)) return "all-served";
  if (pays.length === 1) return "one-incentive";
  return trials.length === 1 ? "one-trial" : null;
}

function losesAtSomeLength(settings: Pool, leader: string, rival: string): boolean {
  const lengths = poolsBy("k", settings);
  return lengths.some((pool) => {
    const [ours, theirs] = [leader, rival].map((name) => pool.filter(({ incentive }) => incentive === name));
    return welfareGain(ours, theirs, lengths.length).matters;
  });
}

import { checkInteger, checkKeys } from "@counterplay/checks";
import { categorical, type Rng } from "@counterplay/rng";
import type { Position } from "./board.js";
import type { ContentGame, Positions } from "./game.js";
import { settleContent } from "./settle.js";

const MOST_ROUNDS = 200;
const FRESH_START_EVERY = 4;
/** One creator in so many is moved between climbs. */
const CREATORS_PER_JUMP = 10;

export interface ContentOptimumOptions {
  /** How many times to climb. The default is 12. */
  readonly climbs?: number;
  /** Where the first climb starts. */
  readonly from?: Positions;
  /** It may throw to cancel. */
  readonly onRound?: () => void;
}

/** The best positions that were found. The true optimum has at least this welfare. */
export interface ContentOptimum {
  readonly welfare: number;
  readonly positions: readonly Position[];
}

/**
 * Under marginal pay, a creator gains exactly what users gain, so settling climbs in welfare. Between climbs, the least
 * missed creators jump to poorly served users, or everybody starts afresh.
 */
export function findContentOptimum(game: ContentGame, rng: Rng, options: ContentOptimumOptions = {}): ContentOptimum {
  const { from, onRound } = checkKeys("findContentOptimum", options, ["climbs", "from", "onRound"]);
  const climbs = checkInteger("climbs", options.climbs ?? 12, { min: 1 });
  const climbing = game.under({ incentive: "marginal", payWeights: undefined, leaveBelow: undefined });
  function climb(count: number, start?: Positions): ContentOptimum {
    const { welfare, positions, rests } = settleContent(climbing, rng.child("climb", count), {
      from: start,
      rounds: MOST_ROUNDS,
      onRound,
    });
    return { welfare: rests ? welfare : climbing.evaluate(positions).welfare, positions };
  }
  let best = climb(0, from && "positions" in from ? from.positions : from);
  for (let count = 1; count < climbs; count++) {
    const found = climb(count, count % FRESH_START_EVERY ? jump(climbing, best, rng.child("jump", count)) : undefined);
    if (found.welfare > best.welfare) best = found;
  }
  return best;
}

function jump(climbing: ContentGame, { positions }: ContentOptimum, rng: Rng): Position[] {
  const { payoffs, satisfactions } = climbing.evaluate(positions);
  const most = satisfactions.reduce((first, second) => Math.max(first, second));
  const needs = satisfactions.map((each) => (most - each) ** 2 + Number.MIN_VALUE);
  // With some chance in it, so that a jump that failed is not simply repeated.
  const missed = payoffs.map((pay) => pay * (0.5 + rng.uniform()));
  const jumpers = [...missed.keys()].sort((first, second) => missed[first] - missed[second]);
  jumpers.length = Math.ceil(jumpers.length / CREATORS_PER_JUMP);
  return positions.map((position, creator) =>
    jumpers.includes(creator) ? climbing.taste(categorical(rng, needs)) : position,
  );
}

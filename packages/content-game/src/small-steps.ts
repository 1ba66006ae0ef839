import type { ContentGame, Positions } from "./game.js";
import type { Turn } from "./learner.js";
import { turnOf } from "./play.js";
import { stepFrom } from "./vectors.js";

/** The longest step that counts as small, where positions have length 1. */
export const SMALL_STEP = 0.1;
const LENGTHS = [1, 0.4, 0.1].map((share) => share * SMALL_STEP);
const WIDTHS = [0.04, 0.012, 0.003];

/** The best of some small steps up slopes of several widths, and what it adds to her pay, which is 0 if none pays. */
export function bestSmallStep({ position, pay, payAt, slope }: Turn): { position: number[]; gain: number } {
  let best = { position, gain: 0 };
  for (const width of WIDTHS) {
    const direction = slope(width);
    for (const length of LENGTHS) {
      const tried = stepFrom(position, direction, length);
      const gain = payAt(tried) - pay;
      if (gain > best.gain) best = { position: tried, gain };
    }
  }
  return best;
}

/**
 * The most that any creator is found to gain by one small step, or by leaving or coming back, as a share of the mean
 * pay. A step that was not tried may gain more.
 */
export function smallStepGap(game: ContentGame, positions: Positions): number {
  const board = game.start(positions);
  const { payoffs } = board.outcome();
  const gains = payoffs.map((payoff, creator) => {
    const turn = turnOf(game, board, creator, 0);
    const staying = turn.pay + bestSmallStep(turn).gain;
    return Math.max(staying, game.rules.leaveBelow ?? -Infinity) - payoff;
  });
  const gap = Math.max(0, ...gains);
  const meanPay = payoffs.reduce((sum, payoff) => sum + Math.abs(payoff), 0) / payoffs.length;
  return gap && gap / Math.max(gap, meanPay);
}

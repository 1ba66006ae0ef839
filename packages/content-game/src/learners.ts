import { checkKeys, checkNumber } from "@counterplay/checks";
import type { ContentLearnerFactory, Turn } from "./learner.js";
import { SMALL_STEP } from "./small-steps.js";
import { randomDirection, stepFrom } from "./vectors.js";

/** A gain below this share of her pay does not move a creator who follows the slope. */
const WORTH_MOVING = 2e-4;
/** As a share of her longest step. */
const SHORTEST_STEP = 1 / 16;
/** The widths of her slopes, which shrink with her steps. */
const WIDEST = 0.03;
const NARROWEST = 0.006;

export interface StepOptions {
  /** The length of a step, where positions have length 1. The default is 0.1. */
  readonly learningRate?: number;
}

function stepLength(name: string, options: StepOptions): number {
  const { learningRate = SMALL_STEP } = checkKeys(name, options, ["learningRate"]);
  return checkNumber("learningRate", learningRate, { min: 0, max: 10 });
}

/** Tries one random step, and keeps it if it pays more (Yao et al., 2024). */
export function localSearch(options: StepOptions = {}): ContentLearnerFactory {
  const length = stepLength("localSearch", options);
  return ({ dimensions, rng }) => ({
    step({ position, pay, payAt }) {
      const tried = stepFrom(position, randomDirection(rng, dimensions), length);
      return payAt(tried) > pay ? tried : undefined;
    },
  });
}

/** Steps up the slope of her pay if that pays, and otherwise tries shorter steps on narrower slopes. */
export function gradient(options: StepOptions = {}): ContentLearnerFactory {
  const longest = stepLength("gradient", options);
  return () => {
    let share = 1;
    const tryShare = ({ position, pay, payAt, slope }: Turn, tried: number): number[] | undefined => {
      const reached = stepFrom(position, slope(Math.max(NARROWEST, tried * WIDEST)), tried * longest);
      return payAt(reached) > pay + WORTH_MOVING * Math.abs(pay) ? reached : undefined;
    };
    return {
      step(turn) {
        for (let tried = share; tried >= SHORTEST_STEP; tried /= 4) {
          const reached = tryShare(turn, tried);
          if (!reached) continue;
          share = Math.min(1, 2 * tried);
          return reached;
        }
        share = 1;
        return undefined;
      },
    };
  };
}

localSearch.takes = ["learningRate"] as const;
gradient.takes = localSearch.takes;

/** The built-in learners by name, each with the options that it takes. */
export const contentLearners = { "local-search": localSearch, gradient };

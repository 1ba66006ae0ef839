import { type BestResponseOptions, bestResponder, uniform } from "./baselines.js";
import { type Exp3Options, exp3 } from "./exp3.js";
import { exp3Ix } from "./exp3-ix.js";
import { hedge } from "./hedge.js";
import type { LearnerFactory } from "./learner.js";
import { noSwapRegret } from "./no-swap-regret.js";
import { regretMatching } from "./regret-matching.js";
import { tsallisInf } from "./tsallis-inf.js";

const makers = {
  exp3,
  "exp3-ix": exp3Ix,
  "tsallis-inf": tsallisInf,
  hedge,
  "regret-matching": regretMatching,
  "no-swap-regret": noSwapRegret,
  "best-response": bestResponder,
  uniform,
};

export type LearnerName = keyof typeof makers;

/** Every option that some built-in learner takes. */
export type LearnerOptions = Exp3Options & BestResponseOptions;

interface Maker {
  (options?: LearnerOptions): LearnerFactory;
  /** The options that it takes, if any. It refuses the others. */
  readonly takes?: readonly (keyof LearnerOptions)[];
}

/** The built-in learners by name. */
export const learners: Readonly<Record<LearnerName, Maker>> = makers;

import type { Series } from "../../controller.js";

/** One guess at how demand moves: level + spell + the signal's own curve + noise. The noise has variance 1. */
export interface Model {
  readonly prior: number;
  /** The variance of the level's daily step. */
  readonly drift: number;
  /** The variance of a spell, such as weather, that fades within days. */
  readonly spell: number;
  /** The variance between weekdays, and of each weekday's daily step. */
  readonly weekday: number;
  readonly weekdayDrift: number;
  /** Whether a surprising day is taken for a lasting change, or for a one-off. */
  readonly jumps: boolean;
  /** The share of such a change, by variance, that differs between weekdays. */
  readonly weekdayJump: number;
  /** The share of a slot's first value that is taken as its level. Below 1, the series is thought to start near 0. */
  readonly start: number;
}

const PLAIN: Model = {
  prior: 1,
  drift: 0,
  spell: 0,
  weekday: 0,
  weekdayDrift: 0,
  jumps: false,
  weekdayJump: 0,
  start: 1,
};

/** A surprise is taken to last until a one-off has been seen, since the filters do equally well before that. */
const JUMPING = { jumps: true, prior: 10 };

/** Steady Kalman gains (G), about evenly spaced in their logits. */
const GAINS = [0.05, 0.1, 0.18, 0.32, 0.5, 0.68, 0.82, 0.9, 0.95];
/** The odds that a series with no floor starts near 0. A start far from 0 refutes this within days. */
const NEAR_ZERO_ODDS = 40;

/** Levels that stay put, wander or lurch, each with weekdays that are alike, or distinct and fixed, or changing. */
const STEADY_LEVELS = [{ drift: 0.001 }, { drift: 0.004, ...JUMPING }, { drift: 0.02, ...JUMPING }];
const RESTLESS_LEVELS = [{ drift: 0.005, spell: 1 }, { drift: 0.1, spell: 2 }, { drift: 0.3 }, { drift: 3 }];
const FIXED_WEEKDAYS = { weekday: 20, weekdayDrift: 0.001, weekdayJump: 0.04 };
const WEEKDAYS = [
  { weekday: 0.1, weekdayDrift: 0.0001, weekdayJump: 0.002 },
  FIXED_WEEKDAYS,
  { weekday: 60, weekdayDrift: 0.03, weekdayJump: 0.2 },
];

export function modelsFor({ signals, floor }: Series): Model[] {
  if (signals > 1) {
    const levels = [...STEADY_LEVELS, ...RESTLESS_LEVELS];
    return WEEKDAYS.flatMap((weekdays) => levels.map((level) => ({ ...PLAIN, ...weekdays, ...level })));
  }
  return GAINS.flatMap((gain) => {
    const model = { ...PLAIN, drift: gain ** 2 / (1 - gain) };
    return [model, { ...model, ...(floor === undefined ? { prior: NEAR_ZERO_ODDS, start: gain } : JUMPING) }];
  });
}

/** The index of the model with the slowest level, of those whose weekdays are distinct and fixed if there are any. */
export function steadiest(models: readonly Model[]): number {
  return Math.max(
    0,
    models.findIndex((model) => model.weekday === FIXED_WEEKDAYS.weekday),
  );
}

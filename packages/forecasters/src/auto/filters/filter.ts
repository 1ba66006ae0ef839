import type { Series } from "../../controller.js";
import { addTo, filled, mapped, type Vector } from "../../vectors.js";
import type { Errors } from "./errors.js";
import type { Model } from "./models.js";

/** The level, the spell and a curve for each signal, each with a number for each slot. */
export type Parts = number[][];

/** A Kalman filter whose covariance all slots share, which makes its cost linear in the slots. */
export interface Filter {
  covariance: number[][];
  outcome: Parts;
  /** What was shown, filtered with the same gains. It is all 0, and left out, until something is shown. */
  shown: Parts | null;
}

const LEVEL = 0;
const SPELL = 1;
const FIRST_CURVE = 2;
/** The share of a spell that is left on the next day. */
const SPELL_DECAY = 0.6;
/** The gains by which a spell, taken as the change, fades. */
const SPELL_FADING = [0, SPELL_DECAY - 1];

export function emptyParts({ slots, signals }: Series): Parts {
  return Array.from({ length: FIRST_CURVE + signals }, () => filled(slots));
}

/** The filter as it stands after a first day with this signal, when nothing was known of the level before. */
export function startFilter(model: Model, series: Series, signal: number): Filter {
  const variances = [0, model.spell, ...filled(series.signals, model.weekday)];
  const covariance = variances.map((variance, row) => variances.map((_, column) => (row === column ? variance : 0)));
  const level = covariance[LEVEL];
  level[LEVEL] = model.start + model.spell + model.weekday;
  for (const part of [SPELL, FIRST_CURVE + signal]) level[part] = covariance[part][LEVEL] = -variances[part];
  return { covariance, outcome: emptyParts(series), shown: null };
}

/** Takes a slot's first value as its level. */
export function startSlot(model: Model, parts: Parts, slot: number, value: number): void {
  parts[LEVEL][slot] = model.start * value;
}

/** What the parts add up to on a day with this signal. It serves for the rows of a covariance too. */
export function expected(parts: Parts, signal: number): number[] {
  return addTo(addTo(parts[LEVEL].slice(), 1, parts[SPELL]), 1, parts[FIRST_CURVE + signal]);
}

/** The same after `days` more days, in which the spell fades. `share` is the signal's share of the spell. */
export function expectedAfter(parts: Parts, signal: number, days: number, share: Vector): number[] {
  const faded = 1 - SPELL_DECAY ** days;
  return mapped(expected(parts, signal), (value, k) => value - faded * share[k] * parts[SPELL][k]);
}

/** The variance of the filter's next error. */
export function errorVariance({ covariance }: Filter, signal: number): number {
  const shared = expected(covariance, signal);
  return 1 + shared[LEVEL] + shared[SPELL] + shared[FIRST_CURVE + signal];
}

/** Learns from a day's errors, which are 0 in missing slots. `shares` says how much of a change reaches each signal. */
export function correct(filter: Filter, signal: number, errors: Errors, shares: readonly Vector[]): void {
  const shared = expected(filter.covariance, signal);
  const variance = errorVariance(filter, signal);
  const gains = mapped(shared, (value) => value / variance);
  for (let part = 0; part < gains.length; part++) addTo(filter.covariance[part], -gains[part], shared);
  move(filter.outcome, gains, errors.outcome, shares);
  if (filter.shown && errors.shown) move(filter.shown, gains, errors.shown, shares);
}

/** Adds each part's gain times `change`. A signal's curve takes back whatever is not that signal's share. */
function move(parts: Parts, gains: Vector, change: Vector, shares: readonly Vector[]): void {
  const common = gains[LEVEL] + gains[SPELL];
  for (let signal = 0; signal < shares.length; signal++) {
    const share = shares[signal];
    const curve = parts[FIRST_CURVE + signal];
    const whole = common + (gains[FIRST_CURVE + signal] ?? 0);
    for (let k = 0; k < curve.length; k++) {
      curve[k] = curve[k] + change[k] * (whole * share[k] - common);
    }
  }
  addTo(parts[LEVEL], gains[LEVEL], change);
  addTo(parts[SPELL], gains[SPELL], change);
}

/** Makes the filter less sure of the level and, a little, of each weekday. */
export function allowJump(model: Model, filter: Filter, variance: number): void {
  widen(filter, variance, 0, model.weekdayJump * variance);
}

/** Lets a day pass. */
export function advance(model: Model, filter: Filter, shares: readonly Vector[]): void {
  const { covariance, outcome, shown } = filter;
  if (model.spell > 0) {
    move(outcome, SPELL_FADING, outcome[SPELL], shares);
    if (shown) move(shown, SPELL_FADING, shown[SPELL], shares);
    addTo(covariance[SPELL], SPELL_DECAY - 1, covariance[SPELL]);
    for (const row of covariance) row[SPELL] *= SPELL_DECAY;
  }
  widen(filter, model.drift, model.spell * (1 - SPELL_DECAY ** 2), model.weekdayDrift);
}

function widen({ covariance }: Filter, level: number, spell: number, curve: number): void {
  covariance[LEVEL][LEVEL] += level;
  covariance[SPELL][SPELL] += spell;
  for (let part = FIRST_CURVE; part < covariance.length; part++) covariance[part][part] += curve;
}

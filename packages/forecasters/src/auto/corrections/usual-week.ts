import type { Day, Series } from "../../controller.js";
import { filled } from "../../vectors.js";
import type { ArchivedDay } from "./archive.js";

/** Each signal's usual curve comes from this many of its latest days. */
const WEEKS = 8;
/** Another signal's curve is scaled to this one's total by this power, so that alike weekdays share their level too. */
const SCALING = 0.75;
/** The nearest other curve counts by half at this squared distance, as a share of the own curve's square. */
const UNLIKE = 0.004;
const LEAST_DISTANCE = 1e-6;
/** Curves by the latest of their days, since a new day changes only its own signal's. */
const KNOWN_CURVES = new WeakMap<Day, { count: number; curve: Day }>();

/** For each signal, the usual crowd in each slot. Odd days count little, and signals borrow from those most like them. */
export function usualWeek({ slots, signals }: Series, days: readonly ArchivedDay[]): Day[] {
  const alike = Array.from({ length: signals }, (): Day[] => []);
  for (let index = days.length - 1; index >= 0; index--) {
    const { signal, crowd } = days[index];
    if (crowd && alike[signal].length < WEEKS) alike[signal].push(crowd);
  }
  const curves = alike.map((crowds) => {
    const known = KNOWN_CURVES.get(crowds[0]);
    if (known?.count === crowds.length) return known.curve;
    const curve = middleCurve(crowds, slots);
    if (crowds.length > 0) KNOWN_CURVES.set(crowds[0], { count: crowds.length, curve });
    return curve;
  });
  return curves.map((own) => pooled(own, curves));
}

/** In each slot, a mean whose weights rise from the least and the greatest value to the median. */
export function middleCurve(crowds: readonly Day[], slots: number): Day {
  const sorted = filled(crowds.length);
  const curve: (number | null)[] = Array(slots).fill(null);
  for (let k = 0; k < slots; k++) {
    let count = 0;
    for (const crowd of crowds) {
      const value = crowd[k];
      if (value === null) continue;
      let at = count++;
      for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
      sorted[at] = value;
    }
    let [total, weights] = [0, 0];
    for (let rank = 0; rank < count; rank++) {
      const weight = Math.min(rank + 0.5, count - rank - 0.5);
      total += weight * sorted[rank];
      weights += weight;
    }
    if (count > 0) curve[k] = total / weights;
  }
  return curve;
}

/** A mean in which the other curves count by the inverse of their squared distance from the own one. */
function pooled(own: Day, curves: readonly Day[]): Day {
  const others = curves.filter((curve) => curve !== own).flatMap((curve) => likeness(own, curve) ?? []);
  const least = Math.min(...others.map(({ distance }) => distance));
  const shares = others.map(({ distance }) => least / distance / (1 + least / UNLIKE));
  return own.map((value, k) => {
    if (value === null) return null;
    let [total, weights] = [value, 1];
    for (let other = 0; other < others.length; other++) {
      const borrowed = others[other].curve[k];
      if (borrowed === null) continue;
      total += shares[other] * others[other].scale * borrowed;
      weights += shares[other];
    }
    return total / weights;
  });
}

function likeness(own: Day, curve: Day): { curve: Day; scale: number; distance: number } | undefined {
  let [ownSum, sum, ownSquares, products, squares] = [0, 0, 0, 0, 0];
  for (let k = 0; k < own.length; k++) {
    const mine = own[k];
    const theirs = curve[k];
    if (mine === null || theirs === null) continue;
    ownSum += mine;
    sum += theirs;
    ownSquares += mine * mine;
    products += mine * theirs;
    squares += theirs * theirs;
  }
  if (ownSum === 0 || sum === 0) return undefined;
  const scale = (ownSum / sum) ** SCALING;
  return {
    curve,
    scale,
    distance: Math.max(1 - (2 * scale * products - scale ** 2 * squares) / ownSquares, LEAST_DISTANCE),
  };
}

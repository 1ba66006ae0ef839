import { checkInteger, checkKeys, checkNumber, InputError } from "@counterplay/checks";
import { range } from "@counterplay/forecasters/vectors";
import type { Rng } from "@counterplay/rng";
import { checkList } from "../small-scale/plain-data.js";
import { crossings, evaluate, type Polynomial } from "./polynomial.js";
import { type Population, type PopulationData, populationsOf } from "./populations.js";

const MAX_SLOTS = 24;
const MAX_TERMS = 64;
const MAX_POWER = 8;

/** coefficient · i^type · y₀^shares[0] · y₁^shares[1] …, for type i and shares y. Powers left out are 0. */
export interface UtilityTerm {
  readonly coefficient: number;
  readonly type?: number;
  readonly shares?: readonly number[];
}

export interface LargeGameData extends PopulationData {
  /** For each slot, the terms that add up to its utility. */
  readonly utilities: readonly (readonly UtilityTerm[])[];
}

/** A distribution over the slots' shares of the users. */
export type ShareDistribution = readonly { readonly probability: number; readonly shares: readonly number[] }[];

/** The types from `from` to `to` take `slot`. */
export interface TypeRange {
  readonly from: number;
  readonly to: number;
  readonly slot: number;
}

/** A continuum of types from 0 to 1 (Setting 3), with any number of slots. */
export interface LargeGame {
  readonly slots: number;
  /** The states of the world (X) over which outcomes are distributed. */
  readonly populations: readonly Population[];
  draw(rng: Rng): Population;
  /** Whether utilities meet the condition under which Theorem 3 promises a self-fulfilling forecast. */
  readonly diverse: boolean;
  /** The expected products of shares that utilities contain. Users respond to nothing else in a forecast. */
  moments(forecast: ShareDistribution): number[];
  /** Which types take which slot, given those moments. */
  choices(moments: readonly number[]): TypeRange[];
}

export function largeGame(data: LargeGameData): LargeGame {
  checkKeys("A large-scale game", data, ["utilities", "spread", "populations"]);
  const slots = checkList("utilities", data.utilities, 2, MAX_SLOTS).length;
  const terms = data.utilities.flatMap((list, slot) =>
    checkList(`utilities[${slot}]`, list, 0, MAX_TERMS).map((term, index) => ({
      slot,
      ...checkTerm(`utilities[${slot}][${index}]`, term, slots),
    })),
  );
  const products = [...new Map(terms.map(({ shares }) => [shares.join(), shares])).values()].filter(hasShares);
  if (products.length > MAX_TERMS) {
    throw new InputError(
      `The utilities have ${products.length} different products of shares; use at most ${MAX_TERMS}.`,
    );
  }
  const momentOf = terms.map(({ shares }) => products.findIndex((product) => product.join() === shares.join()));
  const degree = Math.max(0, ...terms.map((term) => term.type));

  /** Each slot's utility as a polynomial in the type, from the terms as weighted. */
  const polynomials = (weight: (moment: number) => number): number[][] => {
    const utilities = range(slots).map(() => new Array<number>(degree + 1).fill(0));
    for (const [index, { slot, type, coefficient }] of terms.entries()) {
      utilities[slot][type] += coefficient * weight(momentOf[index]);
    }
    return utilities;
  };
  const [fixed, ...varying] = [-1, ...products.keys()].map((only) => polynomials((moment) => Number(moment === only)));
  const areDiverse = (slot: number, other: number): boolean =>
    fixed[slot].some(
      (coefficient, power) =>
        power > 0 &&
        coefficient !== fixed[other][power] &&
        varying.every((part) => part[slot][power] === part[other][power]),
    );

  return {
    slots,
    ...populationsOf(data),
    diverse: range(slots).every((slot) => range(slot).every((other) => areDiverse(slot, other))),
    moments: (forecast) => products.map((powers) => expectedProduct(forecast, powers)),
    choices: (moments) => upperEnvelope(polynomials((moment) => (moment < 0 ? 1 : moments[moment]))),
  };
}

/** The slots' shares of a population whose types choose so. */
export function sharesOf(slots: number, choices: readonly TypeRange[], population: Population): number[] {
  const shares = new Array<number>(slots).fill(0);
  for (const { from, to, slot } of choices) shares[slot] += population.below(to) - population.below(from);
  return shares;
}

function checkTerm(name: string, term: UtilityTerm, slots: number): Required<UtilityTerm> {
  checkKeys(name, term, ["coefficient", "type", "shares"]);
  const limits = { min: 0, max: MAX_POWER };
  const powers = checkList(`${name}.shares`, term.shares ?? [], 0, slots);
  return {
    coefficient: checkNumber(`${name}.coefficient`, term.coefficient),
    type: checkInteger(`${name}.type`, term.type ?? 0, limits),
    shares: range(slots).map((slot) => checkInteger(`${name}.shares[${slot}]`, powers[slot] ?? 0, limits)),
  };
}

function hasShares(powers: readonly number[]): boolean {
  return powers.some((power) => power > 0);
}

function expectedProduct(forecast: ShareDistribution, powers: readonly number[]): number {
  const factors = powers.flatMap((power, slot) => new Array<number>(power).fill(slot));
  let total = 0;
  for (const { probability, shares } of forecast) {
    let product = probability;
    for (const slot of factors) product *= shares[slot];
    total += product;
  }
  return total;
}

/** The best slot can change only where two utilities cross. The lowest slot wins a tie. */
function upperEnvelope(utilities: readonly Polynomial[]): TypeRange[] {
  const cuts = utilities.flatMap((utility, slot) =>
    utilities.slice(0, slot).flatMap((other) => crossings(utility.map((value, power) => value - other[power]))),
  );
  const ranges: TypeRange[] = [];
  let from = 0;
  for (const to of [...cuts.sort((first, second) => first - second), 1]) {
    if (to === from) continue;
    const values = utilities.map((utility) => evaluate(utility, (from + to) / 2));
    const slot = values.indexOf(Math.max(...values));
    const joined = ranges.at(-1)?.slot === slot ? ranges.pop() : undefined;
    ranges.push({ from: joined?.from ?? from, to, slot });
    from = to;
  }
  return ranges;
}

import { checkKeys, checkNumber, InputError } from "@counterplay/checks";
import { range } from "@counterplay/forecasters/vectors";
import { categorical, type Rng } from "@counterplay/rng";
import { checkList, checkNumbers, checkProbabilities } from "../small-scale/plain-data.js";
import { evaluate, type Polynomial, turningPoints } from "./polynomial.js";

/** How many evenly spaced states stand for a continuum of them. */
const STATES = 256;

/** Who comes on a day. Give one of the two. */
export interface PopulationData {
  /** δ: types are uniform within this distance of X, which is uniform from δ to 1 − δ (section 3.3.3). */
  readonly spread?: number;
  /** Or a list of states, each with a density of types: a polynomial, from the constant up, that is rescaled to mass 1. */
  readonly populations?: readonly { readonly probability: number; readonly density: Polynomial }[];
}

/** The users in one state of the world, r(· | x). */
export interface Population {
  readonly probability: number;
  /** The share of users whose type is below this. */
  below(type: number): number;
}

export function populationsOf({ spread, populations }: PopulationData): {
  populations: Population[];
  draw(rng: Rng): Population;
} {
  if ((spread === undefined) === (populations === undefined)) {
    throw new InputError("A large-scale game needs either spread or populations, not both.");
  }
  if (spread !== undefined) {
    checkSpread(spread);
    const at = (quantile: number): Population => ({
      probability: 1 / STATES,
      below: (type) => clipToUnit((type - quantile * (1 - 2 * spread)) / (2 * spread)),
    });
    return { populations: range(STATES).map((state) => at((state + 0.5) / STATES)), draw: (rng) => at(rng.uniform()) };
  }
  const given = checkList("populations", populations, 1, STATES);
  const cumulative = given.map((state, index) => {
    checkKeys(`populations[${index}]`, state, ["probability", "density"]);
    checkNumber(`populations[${index}].probability`, state.probability, { min: 0, max: 1 });
    return integrate(`populations[${index}].density`, state.density);
  });
  const chances = checkProbabilities(
    "The populations' probabilities",
    given.map((state) => state.probability),
  );
  const listed = cumulative.map((below, index) => ({ probability: chances[index], below }));
  return { populations: listed, draw: (rng) => listed[categorical(rng, chances)] };
}

export function checkSpread(spread: number): number {
  return checkNumber("spread", spread, { above: 0, max: 0.5 });
}

export function clipToUnit(value: number): number {
  return Math.min(1, Math.max(0, value));
}

function integrate(name: string, given: Polynomial): (type: number) => number {
  const density = checkNumbers(name, given, checkList(name, given, 1, 9).length);
  const integral = [0, ...density.map((coefficient, power) => coefficient / (power + 1))];
  const mass = evaluate(integral, 1);
  if (mass <= 0 || [0, 1, ...turningPoints(density)].some((type) => evaluate(density, type) < -1e-12 * mass)) {
    throw new InputError(`${name} must be positive somewhere, and negative nowhere, for types from 0 to 1.`);
  }
  return (type) => evaluate(integral, type) / mass;
}

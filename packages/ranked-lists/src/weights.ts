import { checkNumber, InputError } from "@counterplay/checks";
import { LARGEST_NUMBER } from "./limits.js";

/** Checks a list that has a value for each user, with `check` for each value. */
export function forEachUser(
  name: string,
  values: ArrayLike<number>,
  users: number,
  check: (name: string, value: number) => number,
): Float64Array {
  if (values.length !== users) {
    throw new InputError(`${name} has ${values.length} entries, but there are ${users} users. Give one for each.`);
  }
  return Float64Array.from(values, (value, user) => check(`${name}[${user}]`, value));
}

/** The default is 1 each. */
export function readWeights(name: string, given: ArrayLike<number> | undefined, users: number): Float64Array {
  if (given === undefined) return new Float64Array(users).fill(1);
  const limits = { min: 0, max: LARGEST_NUMBER };
  const weights = forEachUser(name, given, users, (label, weight) => checkNumber(label, weight, limits));
  if (!weights.some((weight) => weight > 0)) throw new InputError(`${name} are all 0. Give some user a weight.`);
  return weights;
}

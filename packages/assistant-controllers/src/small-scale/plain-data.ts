import { checkNumber, InputError, type Limits, quote } from "@counterplay/checks";
import { sum } from "@counterplay/forecasters/vectors";

export function checkList<Item>(
  name: string,
  list: readonly Item[] | undefined,
  min: number,
  max = min,
): readonly Item[] {
  if (Array.isArray(list) && list.length >= min && list.length <= max) return list;
  const found = Array.isArray(list) ? `one of ${list.length}` : quote(list);
  throw new InputError(`${name} must be a list of ${min === max ? min : `${min} to ${max}`} entries, not ${found}.`);
}

export function checkNumbers(name: string, list: readonly number[], length: number, limits?: Limits): number[] {
  return checkList(name, list, length).map((value, index) => checkNumber(`${name}[${index}]`, value, limits));
}

/** Rescales to a sum of exactly 1, so that thirds may be typed as 0.333. */
export function checkProbabilities(name: string, list: readonly number[]): number[] {
  const total = sum(checkNumbers(name, list, list.length, { min: 0 }));
  if (Math.abs(total - 1) > 0.0101) throw new InputError(`${name} must add up to 1, not ${+total.toPrecision(6)}.`);
  return list.map((probability) => probability / total);
}

import { InputError } from "./input-error.js";
import { mention, phrase } from "./phrase.js";
import { quote } from "./quote.js";

/** `min` and `max` are allowed themselves; `above` is not. */
export interface Limits {
  readonly min?: number;
  readonly above?: number;
  readonly max?: number;
}

/** Returns `value` if it is a finite number within the limits, and throws an `InputError` if not. */
export function checkNumber(name: string, value: unknown, limits: Limits = {}): number {
  if (Number.isFinite(value) && isWithin(value as number, limits)) return value as number;
  throw badValue(name, `a number${describe(limits)}`, value);
}

/** Returns `value` if it is a whole number within the limits, and throws an `InputError` if not. */
export function checkInteger(name: string, value: unknown, limits: Limits = {}): number {
  if (Number.isSafeInteger(value) && isWithin(value as number, limits)) return value as number;
  throw badValue(name, `a whole number${describe(limits)}`, value);
}

/** Returns `value` if it is one of the choices, and throws an `InputError` that lists them if not. */
export function checkChoice<Choice extends string>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw badValue(name, `one of ${choices.join(", ")}`, value, choices);
}

/** A name of one word is an option's. Any other, such as `The number of creators`, only describes the value. */
function badValue(name: string, allowed: string, value: unknown, choices?: readonly string[]): InputError {
  const subject = /^[a-z]\w*$/.test(name) ? mention(name) : name;
  return new InputError(phrase`${subject} must be ${allowed}, not ${quote(value)}.`, { code: "bad-value", choices });
}

function isWithin(value: number, { min = -Infinity, above = -Infinity, max = Infinity }: Limits): boolean {
  return value >= min && value > above && value <= max;
}

function describe({ min, above, max }: Limits): string {
  if (above !== undefined) return max === undefined ? ` above ${above}` : ` above ${above} and at most ${max}`;
  if (min !== undefined) return max === undefined ? ` of ${min} or more` : ` from ${min} to ${max}`;
  return max === undefined ? "" : ` of at most ${max}`;
}

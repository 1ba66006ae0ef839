import { InputError } from "./input-error.js";
import { quote } from "./quote.js";
/** Returns `value` if it is a finite number within the limits, and throws an `InputError` if not. */
export function checkNumber(name, value, limits = {}) {
  if (Number.isFinite(value) && isWithin(value, limits)) return value;
  throw new InputError(`${name} must be a number${describe(limits)}, not ${quote(value)}.`);
}
/** Returns `value` if it is a whole number within the limits, and throws an `InputError` if not. */
export function checkInteger(name, value, limits = {}) {
  if (Number.isSafeInteger(value) && isWithin(value, limits)) return value;
  throw new InputError(`${name} must be a whole number${describe(limits)}, not ${quote(value)}.`);
}
/** Returns `value` if it is one of the choices, and throws an `InputError` that lists them if not. */
export function checkChoice(name, value, choices) {
  if (choices.includes(value)) return value;
  throw new InputError(`${name} must be one of ${choices.join(", ")}, not ${quote(value)}.`);
}
function isWithin(value, { min = -Infinity, above = -Infinity, max = Infinity }) {
  return value >= min && value > above && value <= max;
}
function describe({ min, above, max }) {
  if (above !== undefined) return max === undefined ? ` above ${above}` : ` above ${above} and at most ${max}`;
  if (min !== undefined) return max === undefined ? ` of ${min} or more` : ` from ${min} to ${max}`;
  return max === undefined ? "" : ` of at most ${max}`;
}

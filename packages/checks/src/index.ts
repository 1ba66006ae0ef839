export { checkChoice, checkInteger, checkNumber, type Limits } from "./check.js";
export { checkKeys } from "./check-keys.js";
export { InputError, isInputError, type Place } from "./input-error.js";
export { quote } from "./quote.js";

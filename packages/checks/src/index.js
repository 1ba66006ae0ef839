export { checkChoice, checkInteger, checkNumber } from "./check.js";
export { checkKeys } from "./check-keys.js";
export { InputError, isInputError } from "./input-error.js";
export { quote } from "./quote.js";

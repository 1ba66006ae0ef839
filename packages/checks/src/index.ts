export { checkChoice, checkInteger, checkNumber, type Limits } from "./check.js";
export { checkKeys } from "./check-keys.js";
export { inFile } from "./in-file.js";
export {
  errorText,
  InputError,
  type InputErrorData,
  type InputErrorDetails,
  isInputError,
  type Place,
} from "./input-error.js";
export { type Mention, mention, type OptionWording, type Phrase, phrase, phraseText } from "./phrase.js";
export { quote } from "./quote.js";

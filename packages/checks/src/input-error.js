/** A fault in what the user gave us. Its message names the cause and the remedy, and is fit to show as it is. */
export class InputError extends Error {
  name = "InputError";
  constructor(problem, { file, line } = {}) {
    const place = [file, line === undefined ? undefined : `line ${line}`].filter(Boolean).join(", ");
    super(place ? `${place}: ${problem}` : problem);
  }
}
/** Goes by name, because independently versioned packages may each bring their own copy of the class. */
export function isInputError(error) {
  return error instanceof Error && error.name === "InputError";
}

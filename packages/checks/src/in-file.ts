import { InputError, isInputError } from "./input-error.js";

/** Runs `work`, which may be async, and puts any `InputError` of it down to this file. */
export function inFile<Result>(file: string | undefined, work: () => Result): Result {
  const rethrow = (error: unknown): never => {
    if (!isInputError(error) || file === undefined) throw error;
    // In a file, an option is a key, and must not be worded as a front end's.
    throw new InputError(error.message, { ...error.toData(), file, line: undefined });
  };
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(rethrow) as Result) : result;
  } catch (error) {
    return rethrow(error);
  }
}

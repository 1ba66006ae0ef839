import { InputError } from "@counterplay/checks";

/** No such facility, forecast or trial. It is an `InputError` too, so test for it first. */
export class NotFoundError extends InputError {
  override readonly code: string = "not-found";
}

/** The request is well formed, but does not fit what is stored. It is an `InputError` too, so test for it first. */
export class ConflictError extends InputError {
  override readonly code: string = "conflict";
}

/** There is nothing to forecast from yet, as at every new facility. */
export class NoHistoryError extends ConflictError {
  override readonly code: string = "no-history";
}

export class TooLargeError extends InputError {
  override readonly code: string = "too-large";
}

import type { InputErrorData } from "@counterplay/checks";

/** What passes between the pool and its worker threads. */
export interface JobRequest {
  readonly id: number;
  readonly name: string;
  readonly module: string;
  readonly input: unknown;
  readonly wantsProgress: boolean;
}

export interface JobProgress {
  readonly id: number;
  readonly fraction: number;
}

/** Cloning an error drops its class and name, so an `InputError` travels as plain data. */
export type JobAnswer = { readonly output: unknown } | { readonly inputError: InputErrorData };

import { type OptionWording, type Phrase, phraseText } from "./phrase.js";

/** Where in a user's file a fault is. */
export interface Place {
  readonly file?: string;
  /** Counted from 1. */
  readonly line?: number;
}

export interface InputErrorDetails extends Place {
  /** The kind of fault, for programs. The default is `bad-input`. */
  readonly code?: string;
  /** The option that is wrong, or that would settle the matter. The default is the first that the problem mentions. */
  readonly option?: string;
  /** All the values for `option` that are worth offering, where they can be listed. */
  readonly choices?: readonly unknown[];
}

/** An `InputError` as plain data, which survives JSON and `structuredClone`. */
export interface InputErrorData extends InputErrorDetails {
  readonly code: string;
  /** The message without its place. */
  readonly problem: Phrase;
}

/** A fault in what the user gave us. Its message names the cause and the remedy, and is fit to show as it is. */
export class InputError extends Error implements InputErrorData {
  override readonly name = "InputError";
  readonly code: string;
  readonly file?: string;
  readonly line?: number;
  readonly option?: string;
  readonly choices?: readonly unknown[];

  constructor(
    readonly problem: Phrase,
    { code = "bad-input", file, line, option, choices }: InputErrorDetails = {},
  ) {
    super(errorText({ problem, code, file, line }));
    this.code = code;
    this.file = file;
    this.line = line;
    this.option = option ?? [problem].flat().find((part) => typeof part === "object")?.option;
    this.choices = choices;
  }

  static fromData(data: InputErrorData): InputError {
    return new InputError(data.problem, data);
  }

  toData(): InputErrorData {
    const { problem, code, file, line, option, choices } = this;
    return { problem, code, file, line, option, choices };
  }
}

/** The message of an error or of its data, with the options in a front end's own words. */
export function errorText({ problem, file, line }: InputErrorData, wording?: OptionWording): string {
  const place = [file, line === undefined ? undefined : `line ${line}`].filter(Boolean).join(", ");
  return (place && `${place}: `) + phraseText(problem, wording);
}

/** Goes by name, because independently versioned packages may each bring their own copy of the class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}

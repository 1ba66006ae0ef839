import { InputError, isInputError, type Phrase, type Place, phrase } from "@counterplay/checks";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A doubt that an option settles: the first that the problem mentions. Each choice is a value for it. */
export function question(problem: Phrase, choices: readonly unknown[], { file, line }: Place): InputError {
  return new InputError(problem, { code: "question", choices, file, line });
}

export function tooMany(limit: number, noun: string, remedy: Phrase, { file, line }: Place): InputError {
  return new InputError(phrase`There are more than ${counted(limit, noun)}. ${remedy}`, {
    code: "too-large",
    file,
    line,
  });
}

export function megabytes(bytes: number): string {
  return `${(Math.ceil(bytes / 1e4) / 100).toLocaleString("en")} MB`;
}

export function checkFileSize(bytes: number, maxBytes: number, file: string): void {
  if (bytes <= maxBytes) return;
  const problem = `The file holds ${megabytes(bytes)}, and the limit is ${megabytes(maxBytes)}. Use a smaller part of it.`;
  throw new InputError(problem, { code: "too-large", file });
}

export function notUtf8(file: string): InputError {
  return new InputError("This is not UTF-8 text. Save the table as CSV UTF-8.", { code: "not-utf8", file });
}

/** Throws the error again. If it quotes text that did not decode, that is likely its cause, so it then says so. */
export function blameGarbledText(error: unknown): never {
  if (!isInputError(error) || error.code === "not-utf8" || !error.message.includes("\uFFFD")) throw error;
  throw new InputError(phrase`${error.problem} The file is not UTF-8 text. Save it as CSV UTF-8.`, error);
}

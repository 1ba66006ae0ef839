import { errorText, isInputError } from "@counterplay/checks";
import { type Command, CommanderError } from "commander";
import { asFlags } from "./flags.js";
import { clearProgress, note } from "./terminal/output.js";
import { printable } from "./terminal/text.js";

const FAILED = 1;
const BAD_INPUT = 2;
const INTERRUPTED = 130;

export function exitOnInterrupt(): void {
  process.on("SIGINT", () => {
    clearProgress();
    process.exit(INTERRUPTED);
  });
}

/** A reader that stops early, as `head` does, is no fault. */
export function tolerateClosedPipes(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    note(`error: could not print the result: ${error.message}`);
    process.exitCode = FAILED;
  });
}

/** Shows what went wrong, and returns the exit status. */
export function reportFailure(error: unknown, command: Command): number {
  // Commander has already printed its message or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  if (isInputError(error)) {
    note(`error: ${errorText(error, asFlags(command))}`);
    return BAD_INPUT;
  }
  clearProgress();
  const detail = error instanceof Error ? (process.env.DEBUG ? error.stack : error.message) : error;
  process.stderr.write(printable(`error: ${detail}\n`));
  return FAILED;
}

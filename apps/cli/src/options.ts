import type { TableOptions } from "@counterplay/datasets";
import type { RuleOverrides } from "@counterplay/experiments";
import { type Command, InvalidArgumentError } from "commander";
import { withPlugins } from "./plugin-option.js";

/** The options that every command takes. */
export interface CommonOptions {
  readonly json?: boolean;
  readonly seed: number;
  readonly threads?: number;
}

/** Adds `--plugin`, `--seed`, `--threads` and `--json`. */
export function withCommonOptions(command: Command): Command {
  return withPlugins(command.optionsGroup("General:"))
    .option("--seed <n>", "seed of everything random", wholeNumber, 0)
    .option("--threads <n>", "most threads to use (default: all cores)", count)
    .option("--json", "print one JSON value");
}

export function withTableOptions(command: Command): Command {
  return command
    .optionsGroup("Reading a table (default: worked out from the file):")
    .option("--separator <text>", 'what is between fields, or "tab" or "space"')
    .option("--decimal <mark>", 'the decimal mark, "." or ","');
}

export function withControllerSettings(command: Command): Command {
  return command
    .option("--alpha <x>", "expodamp's step (default: fitted to history)", decimalNumber)
    .option("--by-weekday", "keep expodamp, kalman, average or naive apart for each weekday");
}

export function withLearner(command: Command): Command {
  return command
    .option("--learner <names>", "how creators learn, or a mix such as exp3,hedge (default: exp3)")
    .option("--learning-rate <x>", "how far a reward moves a creator (default: the learner's own)", decimalNumber)
    .option("--exploration <x>", "share of rounds played at random (default: the learner's own)", decimalNumber)
    .option("--inertia <x>", "best-response: the chance of keeping the last item", decimalNumber);
}

export type GameOptions = CommonOptions & TableOptions & RuleOverrides;

/** Adds the argument and the options of a command that reads a game file. */
export function withGame(command: Command): Command {
  command
    .argument("<game>", "a game file: JSON, YAML or Gambit .nfg")
    .optionsGroup("The rules (default: the game file's):")
    .option("--k <n>", "how many items a user is shown", count)
    .option("--beta <x>", "noise in users' choices", decimalNumber)
    .option("--noise <name>", "its kind: gumbel or gaussian")
    .option("--incentive <name>", "engagement, exposure, backward, marginal, shapley, blended:SHARE or a plug-in's");
  return withCommonOptions(withTableOptions(command));
}

// `Number` alone would take "", "0x10" and "Infinity", and `parseFloat` would read "0,5" as 0.
function toNumber(text: string): number {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : Number.NaN;
}

export function decimalNumber(text: string): number {
  if (Number.isFinite(toNumber(text))) return toNumber(text);
  throw new InvalidArgumentError("Give a number, such as 0.5.");
}

function toWholeNumber(text: string): number {
  // "5.000" may well mean five thousand, so a point is allowed only with an exponent, as in 2.5e6.
  const isWhole = Number.isSafeInteger(toNumber(text)) && (!text.includes(".") || /e/i.test(text));
  return isWhole ? toNumber(text) : Number.NaN;
}

export function wholeNumber(text: string): number {
  if (!Number.isNaN(toWholeNumber(text))) return toWholeNumber(text);
  throw new InvalidArgumentError("Give a whole number, without separators.");
}

export function count(text: string): number {
  if (toWholeNumber(text) >= 1) return toWholeNumber(text);
  throw new InvalidArgumentError("Give a whole number of 1 or more, without separators.");
}

export function wholeNumbers(text: string): number[] {
  const values = text.split(",").map(toWholeNumber);
  if (!values.some(Number.isNaN)) return values;
  throw new InvalidArgumentError("Give whole numbers with commas between them, such as 1,3,5.");
}

export function names(text: string): string[] {
  return text.split(",").map((name) => name.trim());
}

export function minAndMax(text: string): { min: number; max: number } {
  const values = text.split(",").map(toNumber);
  if (values.length === 2 && values.every(Number.isFinite)) return { min: values[0], max: values[1] };
  throw new InvalidArgumentError("Give the lowest and the highest with a comma between them, such as 1,5.");
}

import { type Parameter, type ParameterName, parameters } from "@counterplay/creator-markets/parameters";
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
    .option("--decimal <mark>", 'the decimal mark, "." or ","')
    .option("--sheet <name>", "the sheet of an .xlsx file that has several");
}

export function withControllerSettings(command: Command): Command {
  return command
    .option("--alpha <x>", "expodamp's step (default: fitted to history)", decimalNumber)
    .option("--by-weekday", "keep expodamp, kalman, average or naive apart for each weekday");
}

/** Adds an option for each of the creator game's parameters. The default shown is the table's, unless one is given. */
export function withParameters(command: Command, names: readonly ParameterName[], defaults: Defaults = {}): Command {
  for (const name of names) {
    const { kind, help, choices, builtIn = choices, default: usual }: Parameter = parameters[name];
    const shown = name in defaults ? defaults[name] : usual;
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const text = `${help}${builtIn ? `: ${builtIn.join(", ")}` : ""}${shown ? ` (default: ${shown})` : ""}`;
    if (kind === "count") command.option(`--${flag} <n>`, text, count);
    else if (kind === "number") command.option(`--${flag} <x>`, text, decimalNumber);
    else command.option(`--${flag} <name>`, text);
  }
  return command;
}

type Defaults = Partial<Record<ParameterName, string | number | null>>;

export const LEARNER_OPTIONS = ["learner", "learningRate", "exploration", "inertia"] as const;

/** The options that one library call takes, of all that a command has. */
export function pick<Options, const Key extends keyof Options>(
  options: Options,
  keys: readonly Key[],
): Pick<Options, Key> {
  return Object.fromEntries(keys.map((key) => [key, options[key]])) as Pick<Options, Key>;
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

import { existsSync } from "node:fs";
import { InputError, quote } from "@counterplay/checks";
import type { LoopOptions, ScenarioDescription } from "@counterplay/forecast-studies";
import type { Command } from "commander";
import {
  type CommonOptions,
  count,
  decimalNumber,
  names,
  pick,
  withCommonOptions,
  withControllerSettings,
} from "../options.js";
import { outputIn } from "../output-folder.js";
import { note, print, showProgress } from "../terminal/output.js";
import { facts, table } from "../terminal/table.js";
import { wrap } from "../terminal/text.js";
import { withThreads } from "../threads.js";

const REPORT = "report.html";
const MAX_BYTES = 16 * 2 ** 20;

export function addLoop(program: Command): void {
  const command = program
    .command("loop")
    .description("compare controllers on simulated visitors who react to the forecast")
    .argument(
      "<scenario>",
      "linear, cafeteria, gym, drop-in, large-scale, congestion, bayesian, flapping, or a JSON or YAML file",
    )
    .option("--controllers <list>", "such as auto,naive,oracle (default: all that suit)", names)
    .option("--days <n>", "scored days in a run (default: 200)", count)
    .option("--runs <n>", "times to play from the start (default: 10)", count)
    .option("--out <folder>", `draw forecasts, outcomes and errors in ${REPORT}`);
  withControllerSettings(command)
    .optionsGroup("The scenario:")
    .option("--beta <x>", "linear: how the outcome answers the forecast (default: -3)", decimalNumber)
    .option("--drift <x>", "linear: the variance of demand's daily step (default: 0.1)", decimalNumber)
    .option("--share <x>", "cafeteria, gym, drop-in: the share who look (default: 0.5)", decimalNumber);
  withCommonOptions(command).action(runLoop);
}

type Options = CommonOptions & LoopOptions & { out?: string; beta?: number; drift?: number; share?: number };

async function runLoop(source: string, options: Options): Promise<void> {
  const { compareInLoop, loopFacts, loopFindings, loopReport, loopRows } = await import(
    "@counterplay/forecast-studies"
  );
  const { out, beta, drift, share } = options;
  const save = out === undefined ? undefined : await outputIn("loop", out, REPORT);
  const flags = Object.entries({ beta, drift, share }).filter(([, value]) => value !== undefined);
  // The file has been checked by itself, so any fault from here on is a flag's.
  const scenario = { ...(await readScenario(source)), ...Object.fromEntries(flags), file: undefined };
  const onProgress = (fraction: number): void => showProgress("Playing", fraction);
  const settings = pick(options, ["controllers", "days", "runs", "seed", "alpha", "byWeekday"]);
  const result = await withThreads(options, (run) => compareInLoop(scenario, settings, run, onProgress));

  const path = save?.(loopReport(result));
  const { header, rows } = loopRows(result);
  const { curves: _, ...summary } = result;
  print(options, summary, () => [facts(loopFacts(result)), table(header, rows), ...loopFindings(result).map(wrap)]);
  if (path) note(`Wrote ${path}`);
}

async function readScenario(source: string): Promise<ScenarioDescription> {
  const { parseScenario, scenarioNames } = await import("@counterplay/forecast-studies");
  if (scenarioNames.includes(source)) return { scenario: source };
  if (!existsSync(source)) {
    throw new InputError(
      `${quote(source)} is no scenario or file. Give one of ${scenarioNames.join(", ")}, or a path.`,
    );
  }
  const { readInput } = await import("@counterplay/datasets/node");
  return parseScenario(new TextDecoder().decode(await readInput(source, MAX_BYTES)), { file: source });
}

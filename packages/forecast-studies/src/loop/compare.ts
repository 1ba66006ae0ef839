import type { ControllerFactory, Scenario } from "@counterplay/assistant-controllers";
import { checkInteger, checkKeys, InputError, mention, phrase } from "@counterplay/checks";
import { createRng } from "@counterplay/rng";
import { nameExtensions, type Progress, type Runner, runAll, runInline } from "@counterplay/runner";
import { average, pairedInterval } from "@counterplay/statistics";
import { mean, range } from "d3-array";
import { checkControllers } from "../controllers.js";
import { buildScenario, type ScenarioDescription } from "./scenarios.js";
import { loopTask, periodStarts, type RunOutcome } from "./task.js";
import type { LoopComparison, LoopScore, LoopSettings, Losses, Trace } from "./types.js";

const MOST_DAYS = 100_000;
const MOST_RUNS = 10_000;

export interface LoopOptions extends Partial<Omit<LoopSettings, "controllers">> {
  readonly controllers?: readonly (string | ControllerFactory)[];
}

/** Runs controllers on a scenario in which visitors react, all under the same random draws. */
export async function compareInLoop(
  description: ScenarioDescription,
  options: LoopOptions = {},
  run: Runner = runInline,
  onProgress?: Progress,
): Promise<LoopComparison> {
  const { scenario, parameters } = buildScenario(description);
  const settings = checkSettings(description.scenario, scenario, options);
  const jobs = range(settings.runs).map((index) => ({ description, settings, run: index }));
  const runs = await runAll(run, loopTask, jobs, onProgress);
  const byController = settings.controllers.map((_, index) => runs.map((outcomes) => outcomes[index]));
  return {
    scenario: { name: description.scenario, parameters },
    settings: { ...settings, catalogue: undefined },
    controllers: byController.map((outcomes, index) => score(settings.controllers[index], outcomes)),
    curves: {
      slotNames: slotNamesOf(scenario),
      periodStarts: periodStarts(settings.days),
      controllers: byController.map((outcomes) => ({
        errors: outcomes[0].errors.map((_, period) => mean(outcomes, ({ errors }) => errors[period]) ?? null),
        trace: outcomes[0].trace as Trace,
      })),
    },
  };
}

export function checkSettings(name: string, scenario: Scenario, options: LoopOptions): LoopSettings {
  checkKeys("A loop", options, ["controllers", "days", "runs", "seed", "alpha", "byWeekday", "catalogue"]);
  const {
    controllers: given = usualControllers(scenario),
    days = 200,
    runs = 10,
    seed = 0,
    alpha,
    byWeekday,
  } = options;
  const { names: controllers, catalogue } = nameExtensions("controllers", given, options.catalogue);
  checkInteger("days", days, { min: 1, max: MOST_DAYS });
  checkInteger("runs", runs, { min: 1, max: MOST_RUNS });
  checkInteger("seed", seed);
  checkControllers(controllers, { ...options, catalogue }, hasOracle(scenario));
  if (byWeekday && scenario.series.signals === 1) {
    throw new InputError(
      phrase`${mention("byWeekday")} does not apply to this ${name} scenario: its days are all alike. Leave it out.`,
    );
  }
  return { controllers, days, runs, seed, alpha, byWeekday, catalogue };
}

export function slotNamesOf({ slotNames, series }: Scenario): readonly string[] {
  return slotNames ?? range(series.slots).map((slot) => `slot ${slot}`);
}

function usualControllers(scenario: Scenario): string[] {
  return [
    "auto",
    ...(scenario.start(createRng(), 1).respondLive ? ["auto/morning"] : []),
    "expodamp",
    "kalman",
    ...("candidates" in scenario ? ["partpred"] : []),
    "average",
    "naive",
    ...(scenario.series.signals > 1 ? ["last-week"] : []),
    ...(hasOracle(scenario) ? ["oracle"] : []),
  ];
}

function hasOracle(scenario: Scenario): boolean {
  return scenario.start(createRng(), 1).oracle !== undefined;
}

export function score(name: string, outcomes: readonly RunOutcome[]): LoopScore {
  const errors = outcomes.map(({ mse }) => mse);
  const divergedRuns = outcomes.filter(({ diverged }) => diverged).length;
  const diverged = divergedRuns > 0;
  const interval = diverged || errors.length < 2 ? null : pairedInterval(errors, 1);
  const meanOf = (loss: keyof Losses): number | null =>
    diverged ? null : (mean(outcomes, (run) => run[loss]) ?? null);
  return {
    name,
    mse: average(errors),
    interval: interval && { low: Math.max(0, interval.low), high: interval.high },
    diverged,
    divergedRuns,
    crowd: meanOf("crowd"),
    pointLoss: meanOf("pointLoss"),
    probabilisticLoss: meanOf("probabilisticLoss"),
    equilibriumLoss: meanOf("equilibriumLoss"),
    learned: outcomes[0].learned,
  };
}

import type { LoopSettings, ScenarioDescription } from "@counterplay/forecast-studies";
import { loopTask } from "@counterplay/forecast-studies";
import type { Plugin } from "../plugins.js";
import type { CellParameters, Job, Metrics } from "./job.js";
import type { AssistantParameters } from "./spec.js";

/** A cell in the terms of `loop`. Its parameters replace those of its scenario file. */
export function loopOf(
  parameters: CellParameters,
  file: ScenarioDescription | undefined,
  catalogue: Plugin | undefined,
  seed = 0,
): { description: ScenarioDescription; settings: LoopSettings } {
  const { scenario, controller, days, alpha, byWeekday, ...own } =
    parameters as unknown as Required<AssistantParameters>;
  return {
    description: { scenario, ...file, ...own },
    settings: { controllers: [controller], days, alpha, byWeekday, runs: 1, seed, catalogue },
  };
}

/** A trial is the run of that number in `loop`, so every controller meets the same visitors. */
export async function runAssistantJob(
  { parameters, seed, trial }: Job,
  input: unknown,
  tick: () => void,
  catalogue?: Plugin,
): Promise<Metrics> {
  const loop = loopOf(parameters, input as ScenarioDescription | undefined, catalogue, seed);
  const [run] = await loopTask.run({ ...loop, run: trial }, tick);
  const { mse, crowd, pointLoss, probabilisticLoss, equilibriumLoss, diverged } = run;
  const losses = Object.entries({ crowd, pointLoss, probabilisticLoss, equilibriumLoss });
  return { mse, ...Object.fromEntries(losses.filter(([, loss]) => loss !== null)), diverged: Number(diverged) };
}

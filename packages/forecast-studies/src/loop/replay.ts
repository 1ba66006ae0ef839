import { checkSettings, type LoopOptions, score, slotNamesOf } from "./compare.js";
import { buildScenario, type ScenarioDescription } from "./scenarios.js";
import { busiestSlot, outcomeOf, startRun } from "./task.js";
import type { ForecastAndOutcome, LoopScore, LoopSettings } from "./types.js";

export interface ReplayedController extends LoopScore {
  /** Fewer than asked for if the numbers were about to overflow. */
  readonly days: readonly (ForecastAndOutcome & { readonly squaredError: number })[];
}

export interface LoopReplay {
  readonly settings: LoopSettings;
  readonly slotNames: readonly string[];
  /** The busiest slot. */
  readonly slot: number;
  /** What a slot's number measures. */
  readonly unit: "people" | "share" | "demand";
  readonly controllers: readonly ReplayedController[];
}

/** The first run of `compareInLoop` with every day kept. It yields the share done after each day, and can be dropped. */
export function* replayLoop(
  description: ScenarioDescription,
  options: Omit<LoopOptions, "runs"> = {},
): Generator<number, LoopReplay> {
  const { scenario } = buildScenario(description);
  const settings = checkSettings(description.scenario, scenario, { ...options, runs: 1 });
  const controllers: ReplayedController[] = [];
  let slot = 0;
  for (const [index, name] of settings.controllers.entries()) {
    const loop = startRun(scenario, name, settings, 0);
    for (let day = 1; loop.step(); day++) yield (index + day / settings.days) / settings.controllers.length;
    const played = loop.result().days;
    if (index === 0) slot = busiestSlot(played);
    controllers.push({
      ...score(name, [outcomeOf(scenario, loop, settings.days)]),
      days: played.map(({ forecast, outcome, squaredError }) => ({ forecast: forecast.values, outcome, squaredError })),
    });
  }
  const { floor, ceiling } = scenario.series;
  const unit = ceiling !== undefined ? "share" : floor === 0 ? "people" : "demand";
  return { settings, slotNames: slotNamesOf(scenario), slot, unit, controllers };
}

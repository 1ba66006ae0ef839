import {
  type BayesianScenario,
  type Controller,
  equilibriumLoss,
  type Loop,
  type LoopDay,
  probabilisticLoss,
  type Scenario,
  startLoop,
} from "@counterplay/assistant-controllers";
import { createRng } from "@counterplay/rng";
import { defineTask } from "@counterplay/runner";
import { maxIndex, mean, range, sum } from "d3-array";
import { factoryFor } from "../controllers.js";
import { buildScenario, type ScenarioDescription } from "./scenarios.js";
import type { LoopSettings, Losses, Trace } from "./types.js";

const MOST_PERIODS = 50;
const DAYS_TRACED = 50;

export interface RunOutcome extends Losses {
  readonly mse: number;
  readonly diverged: boolean;
  readonly learned: string | null;
  /** The mean squared error in each period, or null once the run has overflowed. */
  readonly errors: readonly (number | null)[];
  /** Kept for the first run only. */
  readonly trace?: Trace;
}

/** The first day, from 0, of each of the equal periods over which errors are drawn. */
export function periodStarts(days: number): number[] {
  return range(0, days, Math.ceil(days / MOST_PERIODS));
}

/** One run: every controller meets the same visitors, who are fixed by the seed and the run's number. */
export const loopTask = defineTask(
  "loop",
  (job: { description: ScenarioDescription; settings: LoopSettings; run: number }, progress): RunOutcome[] => {
    const { settings } = job;
    const { controllers, days } = settings;
    const { scenario } = buildScenario(job.description);
    let tracedSlot: number | undefined;
    return controllers.map((name, index) => {
      const loop = startRun(scenario, name, settings, job.run);
      for (let day = 1; loop.step(); day++) progress((index + day / days) / controllers.length);
      const { days: played } = loop.result();
      tracedSlot ??= busiestSlot(played);
      return { ...outcomeOf(scenario, loop, days), trace: job.run === 0 ? traceOf(played, tracedSlot) : undefined };
    });
  },
  import.meta.url,
);

export function startRun(scenario: Scenario, name: string, settings: LoopSettings, run: number): Loop {
  const rng = createRng(settings.seed).child("run", run);
  const factory = name === "oracle" ? name : factoryFor(name, settings, { scenario, rng: rng.child("controller") });
  return startLoop(scenario, factory, { days: settings.days, rng });
}

export function busiestSlot(played: readonly LoopDay[]): number {
  return maxIndex(played[0].outcome.keys(), (slot) => sum(played, ({ outcome }) => outcome[slot]));
}

/** The scores of a loop that has been played to its end. */
export function outcomeOf(scenario: Scenario, loop: Loop, days: number): RunOutcome {
  const { days: played, mse, crowd, pointLoss, diverged, description = null } = loop.result();
  return {
    mse,
    diverged,
    // A scenario with a ceiling forecasts shares or chances, which are no crowd.
    crowd: scenario.series.ceiling === undefined ? crowd : null,
    pointLoss,
    ...policyLosses(scenario, loop.controller),
    learned: description,
    errors: periodStarts(days).map(
      (start, period, starts) => mean(played.slice(start, starts[period + 1]), (day) => day.squaredError) ?? null,
    ),
  };
}

/** The losses of the policy that a controller ends on. Only a Bayesian game has them. */
function policyLosses(scenario: Scenario, controller: Controller): Omit<Losses, "crowd" | "pointLoss"> {
  if (!("beliefOf" in scenario)) return { probabilisticLoss: null, equilibriumLoss: null };
  const { game, beliefOf, series } = scenario as BayesianScenario;
  const policy = range(series.signals).map((signal) => beliefOf(controller.forecast(signal, { daysAhead: 1 }).values));
  return { probabilisticLoss: probabilisticLoss(game, policy), equilibriumLoss: equilibriumLoss(game, policy) };
}

function traceOf(played: readonly LoopDay[], slot: number): Trace {
  const first = played.slice(0, DAYS_TRACED);
  const last = played[played.length - 1];
  return {
    slot,
    overDays: {
      forecast: first.map((day) => day.forecast.values[slot]),
      outcome: first.map((day) => day.outcome[slot]),
    },
    lastDay: { forecast: last.forecast.values, outcome: last.outcome },
  };
}

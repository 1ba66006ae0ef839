import { checkInteger, checkKeys, InputError } from "@counterplay/checks";
import {
  bounded,
  type Controller,
  type ControllerFactory,
  checkForecast,
  type DayContext,
  type Forecast,
} from "@counterplay/forecasters";
import { squaredDistance } from "@counterplay/forecasters/vectors";
import type { Rng } from "@counterplay/rng";
import type { Scenario } from "./environment.js";
import { crowdMet } from "./losses.js";

export interface LoopOptions {
  /** The number of scored days. */
  readonly days: number;
  /** Fixes the visitors. It is not advanced, so the same one gives every controller the same draws. */
  readonly rng: Rng;
}

export interface LoopDay {
  /** Counted from 0, at the first scored day. */
  readonly day: number;
  readonly signal: number;
  /** What was shown: the controller's proposal, kept within the series' bounds, as each slot's visitors saw it. */
  readonly forecast: Forecast;
  readonly outcome: readonly number[];
  /** ‖A − Y‖². */
  readonly squaredError: number;
}

export interface LoopResult {
  readonly days: readonly LoopDay[];
  /** Eq. 18: squared error, summed over slots and averaged over days. */
  readonly mse: number;
  /** The mean of ‖A − E[Y]‖² given each day's hidden state, or null if the scenario does not know E[Y]. */
  readonly pointLoss: number | null;
  /** The crowd that the average visitor met, or null if outcomes can be negative. */
  readonly crowd: number | null;
  /** Whether errors grew to 10,000 times the size of the first outcome. */
  readonly diverged: boolean;
  /** What the controller has learned, if it says. */
  readonly description?: string;
}

export interface Loop {
  readonly controller: Controller;
  /** Plays one day. Returns null after the last, which comes early if numbers are about to overflow. */
  step(): LoopDay | null;
  /** The losses over the days played so far. */
  result(): LoopResult;
}

/** A scenario has no dates or inputs. */
const NEXT_DAY: DayContext = Object.freeze({ daysAhead: 1 });
const MOST_DAYS = 1_000_000;
const DIVERGED_RATIO = 1e8;
const NEAR_OVERFLOW = 1e200;

/** Feeds the controller the scenario's history, with nothing shown, and stops before the first scored day. */
export function startLoop(scenario: Scenario, factory: ControllerFactory | "oracle", options: LoopOptions): Loop {
  const { days, rng } = checkKeys("A closed loop", options, ["days", "rng"]);
  checkInteger("days", days, { min: 1, max: MOST_DAYS });
  const { series } = scenario;
  const environment = scenario.start(rng.child("environment"), days);
  const controller = factory === "oracle" ? environment.oracle?.() : factory(series);
  if (!controller) throw new InputError("This scenario has no oracle. Choose another controller.");
  for (let day = 0; day < scenario.historyDays; day++) {
    controller.update(environment.nextDay(), null, environment.respond(null), NEXT_DAY);
  }
  const played: LoopDay[] = [];
  let totalError = 0;
  let totalPointLoss = 0;
  return {
    controller,
    step() {
      const day = played.length;
      if (day === days || totalError > NEAR_OVERFLOW) return null;
      const signal = environment.nextDay();
      const propose = (context: DayContext): Forecast => {
        const proposal = checkForecast(controller.forecast(signal, context), series, day);
        return { ...proposal, values: proposal.values.map((value) => bounded(series, value)) };
      };
      const morning = propose(NEXT_DAY);
      const live = environment.respondLive?.((readings) => propose({ ...NEXT_DAY, readings }).values);
      const forecast = live ? { values: live.seen } : morning;
      const outcome = live?.outcome ?? environment.respond(morning.values);
      const shown = forecast.values;
      const squaredError = orInfinity(squaredDistance(shown, outcome));
      totalError += squaredError;
      if (environment.expected) totalPointLoss += orInfinity(squaredDistance(shown, environment.expected(shown)));
      const context = live ? { ...NEXT_DAY, revised: shown } : NEXT_DAY;
      if (totalError <= NEAR_OVERFLOW) controller.update(signal, morning.values, outcome, context);
      played.push({ day, signal, forecast, outcome, squaredError });
      return played[day];
    },
    result() {
      const count = Math.max(1, played.length);
      const mse = totalError / count;
      const firstSize = played[0]?.outcome.reduce((sum, value) => sum + value * value, 0) ?? 0;
      return {
        days: [...played],
        mse,
        pointLoss: environment.expected ? totalPointLoss / count : null,
        crowd: (series.floor ?? -1) >= 0 ? crowdMet(played.flatMap(({ outcome }) => outcome)) : null,
        diverged: totalError > NEAR_OVERFLOW || mse > DIVERGED_RATIO * (1 + firstSize),
        description: controller.describe?.(),
      };
    },
  };
}

/** Runs a controller on a scenario in which visitors see its forecasts and react. */
export function closedLoop(
  scenario: Scenario,
  factory: ControllerFactory | "oracle",
  options: LoopOptions,
): LoopResult {
  const loop = startLoop(scenario, factory, options);
  while (loop.step());
  return loop.result();
}

/** An infinite forecast meets an infinite outcome, and their difference is NaN. */
function orInfinity(loss: number): number {
  return Number.isNaN(loss) ? Infinity : loss;
}

export * from "./auto/index.js";
export { type BacktestDay, type BacktestResult, type BacktestScore, backtest } from "./backtest.js";
export {
  type ControllerCatalogue,
  type ControllerName,
  type ControllerOptions,
  controllerByName,
  controllerNames,
} from "./by-name.js";
export { checkController } from "./check-controller.js";
export { closedLoop, type Loop, type LoopDay, type LoopOptions, type LoopResult, startLoop } from "./closed-loop.js";
export type { Controller, ControllerFactory, Day, DayContext, Forecast, Series } from "./controller.js";
export { average, type BaselineOptions, lastWeek, naive } from "./controllers/baselines.js";
export { bySignal } from "./controllers/by-signal.js";
export { type ExpodampOptions, expodamp } from "./controllers/expodamp.js";
export { type KalmanOptions, kalman } from "./controllers/kalman.js";
export { withRanges } from "./controllers/with-ranges.js";
export type { Environment, Scenario } from "./environment.js";
export { type DatedForecast, forecastAfter, type RecordedDay } from "./history.js";
export * from "./large-scale/index.js";
export { crowdMet, squaredDistance } from "./losses.js";
export { type CafeteriaOptions, cafeteria } from "./scenarios/cafeteria.js";
export { type CafeteriaDemand, cafeteriaFixedPoint, cafeteriaResponse } from "./scenarios/cafeteria-demand.js";
export { type GymOptions, gym } from "./scenarios/gym.js";
export {
  type LinearOptions,
  linear,
  type StateSpaceOptions,
  type SteadyState,
  stateSpace,
  steadyState,
} from "./scenarios/state-space.js";
export { type ForecastScore, ScoreTally } from "./score.js";
export { checked } from "./series.js";
export * from "./small-scale/index.js";

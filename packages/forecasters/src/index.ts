export * from "./auto/index.js";
export {
  type BacktestDay,
  type BacktestResult,
  type BacktestScore,
  backtest,
  backtestHorizons,
  type Horizon,
  scoredIn,
} from "./backtest.js";
export { checkController } from "./check-controller.js";
export type { Controller, ControllerFactory, Day, DayContext, Forecast, Series } from "./controller.js";
export { average, type BaselineOptions, lastWeek, naive } from "./controllers/baselines.js";
export { bySignal } from "./controllers/by-signal.js";
export { type ExpodampOptions, expodamp } from "./controllers/expodamp.js";
export { checkModel, type KalmanOptions, kalman } from "./controllers/kalman.js";
export { morningOnly } from "./controllers/morning-only.js";
export { withRanges } from "./controllers/with-ranges.js";
export { type DatedForecast, forecastAfter, forecastDays, type LaterDay, type RecordedDay } from "./history.js";
export { type ForecastScore, ScoreTally } from "./score.js";
export { bounded, checked, checkForecast } from "./series.js";

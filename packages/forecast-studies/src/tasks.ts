export { backtestTask } from "./backtest/task.js";
export { loopTask } from "./loop/task.js";

import type { ControllerFactory } from "@counterplay/assistant-controllers";
import { plural } from "@counterplay/charts";
import { checkKeys, InputError } from "@counterplay/checks";
import type { Counts } from "@counterplay/counts";
import { nameExtensions, type Progress, type Runner, runAll, runInline } from "@counterplay/runner";
import { type ControllerSettings, checkControllers } from "../controllers.js";
import { caveats, conclusions } from "./findings.js";
import { backtestTask } from "./task.js";
import type { CountsBacktest } from "./types.js";

const CONTROLLERS = ["auto", "last-week", "average", "naive", "expodamp", "kalman"];
const FEWEST_DAYS = 29;

export interface BacktestOptions extends ControllerSettings {
  readonly controllers?: readonly (string | ControllerFactory)[];
}

/** Forecasts each day of a history from the days before it, with each controller as a job of its own. */
export async function backtestCounts(
  counts: Counts,
  options: BacktestOptions = {},
  run: Runner = runInline,
  onProgress?: Progress,
): Promise<CountsBacktest> {
  const {
    controllers = CONTROLLERS,
    alpha,
    byWeekday,
  } = checkKeys("backtestCounts", options, ["controllers", "alpha", "byWeekday", "catalogue"]);
  const { names, catalogue } = nameExtensions("controllers", controllers, options.catalogue);
  const { name, synthetic, days, slotStarts, readings, skipped, notes } = counts;
  checkControllers(names, { alpha, byWeekday, catalogue });
  const [firstDay, lastDay] = [days[0].date, days[days.length - 1].date];
  if (days.length < FEWEST_DAYS) {
    const needs = `A backtest needs at least ${FEWEST_DAYS}: four weeks to learn from, then days to score.`;
    const remedy = `Add ${plural(FEWEST_DAYS - days.length, "day")} or more. A forecast works with what there is.`;
    const span = `the counts span ${plural(days.length, "day")}, ${firstDay} to ${lastDay}.`;
    throw new InputError(`${span} ${needs} ${remedy}`, { file: name });
  }
  const jobs = names.map((controller) => ({ days, name: controller, alpha, byWeekday, catalogue }));
  const replays = await runAll(run, backtestTask, jobs, onProgress);

  const shownDays = days.filter(({ shown }) => shown !== null).length;
  const [{ scored, periodStarts }] = replays;
  const data = { name, synthetic, firstDay, lastDay, readings, skipped, shownDays, notes };
  const scores = { data, scored, controllers: replays.map(({ score }) => score) };
  return {
    ...scores,
    findings: [...conclusions(scores), ...caveats(scores)],
    curves: { slotStarts, periodStarts, controllers: replays.map(({ curves }) => curves) },
  };
}

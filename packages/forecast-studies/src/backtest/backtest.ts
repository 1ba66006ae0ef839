import { type ControllerFactory, scoredIn } from "@counterplay/assistant-controllers";
import { plural } from "@counterplay/charts";
import { checkKeys, InputError } from "@counterplay/checks";
import type { Counts } from "@counterplay/counts";
import { nameExtensions, type Progress, type Runner, runAll, runInline } from "@counterplay/runner";
import { type ControllerSettings, checkControllers } from "../controllers.js";
import { comparedAhead, horizonOf, minutesAhead, namesOf } from "./ahead.js";
import { caveats, conclusions, WARM_UP_DAYS } from "./findings.js";
import { backtestTask } from "./task.js";
import type { CountsBacktest } from "./types.js";
import { knowledgeIn } from "./worth.js";

const CONTROLLERS = ["auto", "last-week", "average", "naive", "expodamp", "kalman"];
const FEWEST_DAYS = WARM_UP_DAYS + 1;
/** Horizons are compared on at most this many of the latest days, since each takes as long as a backtest. */
const COMPARED_DAYS = 730;

export interface BacktestOptions extends ControllerSettings {
  readonly controllers?: readonly (string | ControllerFactory)[];
  /** How long before its slot each forecast is made, such as `30m`, `3h` or `7d`. The default is `1d`. */
  readonly ahead?: string;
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
    ahead = "1d",
    alpha,
    byWeekday,
  } = checkKeys("backtestCounts", options, ["controllers", "ahead", "alpha", "byWeekday", "catalogue"]);
  const { names, catalogue } = nameExtensions("controllers", controllers, options.catalogue);
  const { name, synthetic, days, slotStarts, readings, skipped, notes } = counts;
  checkControllers(names, { alpha, byWeekday, catalogue });
  const minutes = minutesAhead(ahead);
  const [firstDay, lastDay] = [days[0].date, days[days.length - 1].date];
  if (days.length < FEWEST_DAYS) {
    const needs = `A backtest needs at least ${FEWEST_DAYS}: four weeks to learn from, then days to score.`;
    const remedy = `Add ${plural(FEWEST_DAYS - days.length, "day")} or more. A forecast works with what there is.`;
    const span = `the counts span ${plural(days.length, "day")}, ${firstDay} to ${lastDay}.`;
    throw new InputError(`${span} ${needs} ${remedy}`, { file: name });
  }
  const closer = Math.max(
    0,
    names.findIndex((controller) => controller.toLowerCase() === "auto"),
  );
  const [horizon, compared] = [horizonOf(minutes, counts), comparedAhead(minutes, counts)];
  const from = Math.max(WARM_UP_DAYS, days.length - COMPARED_DAYS);
  const more = compared.map((each) => ({ ...horizonOf(each, counts), from }));
  const knowledge = knowledgeIn(days);
  const job = { days, alpha, byWeekday, catalogue, horizons: [horizon] };
  const jobs = [
    ...names.map((name, at) => ({ ...job, name, horizons: at === closer ? [horizon, ...more] : [horizon] })),
    ...knowledge.map((unknown) => ({ ...job, name: names[closer], unknown })),
  ];
  const done = await runAll(run, backtestTask, jobs, onProgress);
  const replays = done.slice(0, names.length);

  const { score, others, worstDays, meanCount, periodStarts } = replays[closer];
  const details = {
    controller: score.name,
    horizons: others
      .map((other, at) => ({ ahead: namesOf(compared[at]).short, ...other }))
      .filter(({ mse }) => !Number.isNaN(mse)),
    horizonsFrom: days[from].date,
    worstDays,
    worth: knowledge.map((known, at) => {
      const mseWithout = done[names.length + at].score.mse;
      return { ...known, mseWithout, saved: mseWithout > 0 ? 1 - score.mse / mseWithout : 0 };
    }),
  };
  const shownDays = days.filter(({ shown }) => shown !== null).length;
  const { scoredDays, scoredSlots } = scoredIn(days);
  const scores = {
    data: { name, synthetic, firstDay, lastDay, readings, skipped, shownDays, notes },
    scored: { days: scoredDays, slots: scoredSlots, meanCount },
    ahead: namesOf(minutes).short,
    controllers: replays.map((replay) => replay.score),
    details,
  };
  return {
    ...scores,
    findings: [...conclusions(scores), ...caveats(scores)],
    curves: { slotStarts, periodStarts, controllers: replays.map(({ curves }) => curves) },
  };
}

import type { Day } from "../../controller.js";
import { filled, scaled, type Vector } from "../../vectors.js";
import { type ArchivedDay, type Target, YEAR } from "./archive.js";
import { totalRatio } from "./recent.js";
import type { Prior } from "./regression.js";
import { departure } from "./rivals.js";
import { middleCurve } from "./usual-week.js";

/** Days of one kind in a row, as indices. `end` is the first day after them. */
interface Run {
  readonly start: number;
  end: number;
}

/** The terms' weights to start from. Runs start seldom, so a few starts outweigh the belief about them. */
export const KIND_PRIOR: Prior = { weights: [0.18, 0.8, 0.15, 0.12, 0.06], days: [30, 1.5, 8, 30, 30] };
/** The share of a change of kind that the filters have yet to follow, after each day of it. */
const LAG = 0.85;
/** How fast the latest day loses its extra weight, after the first of a run. */
const FRESHNESS = 0.7;
/** A run that began within this many days of a year before this one is last year's. */
const YEAR_LEEWAY = 28;
/** A kind with more runs than this in the archive, such as match days, follows no yearly timetable. */
const MOST_YEARLY_RUNS = 11;
/** A kind's usual curve comes from this many of its days. */
const USUAL_DAYS = 2;
/** A term can bring many times the crowd of the vacation before it. */
const MOST_RISE = 10;
/** A day with another signal counts as this many days further off. */
const STAND_IN_DAYS = 3;

/**
 * How a day departs from the baseline because of its kind: a new run is like its own latest day, it starts as earlier
 * runs did, and it goes on as last year's. `asLatest` is the departure of the rival that follows the latest day.
 */
export function kindTerms(base: Vector, asLatest: Vector, days: readonly ArchivedDay[], target: Target): Vector[] {
  const { kind, index, origin } = target;
  const runs = runsOf(kind, days);
  const start = runs.at(-1)?.end === days.length ? (runs.pop() as Run).start : index;
  const seen = Math.max(0, origin + 1 - start);
  const none = filled(base.length);
  const fresh = seen > 0 && start > 0 ? scaled(asLatest, FRESHNESS ** (seen - 1)) : none;
  const earlier = runs.filter(({ end }) => end <= origin + 1);
  if (earlier.length === 0) return [fresh, none, none, none, none];

  const isYearAgo = (run: Run): boolean => Math.abs(start - YEAR - run.start) <= YEAR_LEEWAY;
  const lastYear = earlier.length <= MOST_YEARLY_RUNS ? earlier.find(isYearAgo) : undefined;
  const lag = start - (lastYear ?? earlier[earlier.length - 1]).start;
  const usual = middleCurve(nearest(days, earlier, target, index - lag).slice(0, USUAL_DAYS), base.length);
  const change = departure(base, usual, 1, MOST_RISE);
  const starting = seen === 0 ? [change, none] : [none, scaled(change, LAG ** seen)];
  if (!lastYear) return [fresh, ...starting, none, none];

  const [same] = nearest(days, [lastYear], target, index - lag);
  const latest = seen > 0 ? days[origin] : undefined;
  const then = latest && nearest(days, [lastYear], { signal: latest.signal, alike: [] }, origin - lag)[0];
  const rescaled = latest?.crowd && then ? departure(base, same, totalRatio(latest.crowd, then)) : none;
  return [fresh, ...starting, departure(base, same, 1, MOST_RISE), rescaled];
}

function runsOf(kind: string, days: readonly ArchivedDay[]): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  for (let index = 0; index < days.length; index++) {
    if (days[index].kind !== kind) continue;
    if (run?.end !== index) {
      run = { start: index, end: index };
      runs.push(run);
    }
    run.end++;
  }
  return runs;
}

/**
 * The crowds of the runs' days that are like a day, those nearest to an index first. A run may begin on another weekday
 * than the last did, and its first Monday is then more like that run's first Tuesday than its Monday a week in.
 */
function nearest(
  days: readonly ArchivedDay[],
  runs: readonly Run[],
  { signal, alike }: Pick<Target, "signal" | "alike">,
  near: number,
): Day[] {
  const found: number[] = [];
  for (const { start, end } of runs) {
    for (let index = start; index < end; index++) {
      const other = days[index].signal;
      if (other === signal || (alike[other] && Math.abs(index - near) < STAND_IN_DAYS)) found.push(index);
    }
  }
  const distance = (index: number): number =>
    Math.abs(index - near) + (days[index].signal === signal ? 0 : STAND_IN_DAYS);
  found.sort((a, b) => distance(a) - distance(b));
  return found.map((index) => days[index].crowd).filter((crowd) => crowd !== null);
}

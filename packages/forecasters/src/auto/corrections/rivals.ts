import type { Day } from "../../controller.js";
import { dot, filled, mapped, scaled, sum, type Vector } from "../../vectors.js";
import { type ArchivedDay, YEAR } from "./archive.js";
import type { Recent } from "./recent.js";
import { moved, type Standing, steadiness } from "./standing.js";
import { middleCurve } from "./usual-week.js";

/** The crowd 52 weeks before a day, and the middle of the five weeks around that. */
interface LastYear {
  readonly yearAgo: Day | null;
  readonly season: Day;
}

/** The indices of the two rivals that follow the latest crowds. */
export const AS_LATEST = 0;
export const AS_WEEK = 1;
/** In a steady place, the rivals that follow changes lose this share of their weight. */
const STEADY_LOSS = 0.5;
/** A day of last year counts by half as an event when its squared departure is this many times that of the range. */
const EVENT = 4;
/** Last week counts by half at this share from the baseline, as it would otherwise repeat a step of a week ago. */
const ECHO = 0.6;

/**
 * How far another forecast, times a factor, is from the baseline's, or 0 where there is none. It rises by at most
 * `most` times the slot's and the day's mean crowd, so that an old fault does little harm.
 */
export function departure(base: Vector, rival: Day | null | undefined, factor: number | Vector, most = 1): Vector {
  const term = filled(base.length);
  if (!rival) return term;
  const mean = sum(base) / base.length;
  for (let k = 0; k < base.length; k++) {
    const value = rival[k];
    if (value === null) continue;
    term[k] = Math.min(value * (typeof factor === "number" ? factor : factor[k]) - base[k], most * (base[k] + mean));
  }
  return term;
}

/** The departures of other forecasts: the usual curve at recent levels, last year's, the usual curve as it is, and last week's. */
export function rivalTerms(
  base: Vector,
  signal: number,
  { yearAgo, season }: LastYear,
  recent: Recent,
  standing: Standing,
): Vector[] {
  const usual = recent.usual[signal];
  const following = [
    departure(base, usual, recent.latest),
    departure(base, usual, recent.week),
    departure(base, usual, recent.weekOverall),
    departure(base, usual, recent.latest[base.length - 1]),
    departure(base, yearAgo, recent.growthLately),
    departure(base, yearAgo, recent.growth),
    departure(base, season, recent.growth),
  ];
  const [steady, nearly] = steadiness(standing);
  const unchanged = departure(base, usual, 1, 3);
  const asLastWeek = departure(base, recent.lastWeek[signal], recent.weeklyGrowth);
  return [
    ...following.map((term) => scaled(term, 1 - STEADY_LOSS * steady)),
    scaled(unchanged, steady),
    scaled(unchanged, nearly),
    scaled(asLastWeek, moved(standing) / (1 + (sum(asLastWeek) / (ECHO * sum(base)) || 0) ** 2)),
  ];
}

/** How the day departed from its season a year ago, if by far more than the `reach` of its range. */
export function yearlyEvent(reach: Vector, { yearAgo, season }: LastYear, { growth }: Recent): Vector {
  const event = mapped(reach, (_, k) => {
    const [value, usual] = [yearAgo?.[k] ?? null, season[k]];
    return value === null || usual === null ? 0 : growth * Math.min(value - usual, usual);
  });
  const size = dot(event, event);
  return scaled(event, size && size ** 2 / (size ** 2 + (EVENT * dot(reach, reach)) ** 2));
}

export function lastYear(days: readonly ArchivedDay[], signal: number, index: number, slots: number): LastYear {
  const crowds = [0, -2, -1, 1, 2].map((weeks) => {
    const day = days[index - YEAR + 7 * weeks];
    return day?.signal === signal ? day.crowd : null;
  });
  return {
    yearAgo: crowds[0],
    season: middleCurve(
      crowds.filter((crowd) => crowd !== null),
      slots,
    ),
  };
}

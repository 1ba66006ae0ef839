import type { Day } from "../../controller.js";
import { sum, type Vector } from "../../vectors.js";
import type { ScreenedDay } from "./screen.js";

/** The squared errors of the forecast, and of simply repeating an earlier day. Both are 0 if there was none. */
interface Contest {
  readonly forecast: number;
  readonly repeat: number;
}

export interface PastDay extends ScreenedDay {
  readonly shown: Vector | null;
  readonly againstYesterday: Contest;
  readonly againstLastWeek: Contest;
}

/** Filters up to this age, that lose all these contests by `factor`, learn afresh from the latest `days`. */
interface Rule {
  readonly untilAge: number;
  readonly contests: (past: readonly PastDay[]) => Contest[];
  readonly factor: number;
  readonly days: number;
  /** Whether those days are like a new place, so that the filters count as young again. */
  readonly isNewStart: boolean;
}

const WEEK = 7;
export const DAYS_KEPT = 21;
/** One day weighs more in young filters, and they have less to lose, so it takes less to condemn them. */
const RULES: readonly Rule[] = [
  { untilAge: 13, contests: lastTwoDays, factor: 100, days: 3, isNewStart: true },
  { untilAge: Number.POSITIVE_INFINITY, contests: wholeWeek, factor: 6, days: 14, isNewStart: true },
  { untilAge: Number.POSITIVE_INFINITY, contests: lastTwoWeekdays, factor: 9, days: 15, isNewStart: true },
  { untilAge: 49, contests: lastTwoWeekdays, factor: 3, days: DAYS_KEPT, isNewStart: false },
];
const NO_CONTEST: Contest = { forecast: 0, repeat: 0 };
/** A repeat counts as off by at least this share, so that a lucky one cannot condemn a good forecast. */
const TOLERANCE = 0.05;
/** A place with visitors in at most this share of its slots is taken to be shut, but for strays. */
const STRAYS = 1 / 8;

/** The record of a day, with how the forecast for it did. Shut days are no contest: they are nothing to start again from. */
export function recordDay(
  past: readonly PastDay[],
  day: ScreenedDay,
  shown: Vector | null,
  forecast: Vector,
  floor: number,
): PastDay {
  const lastWeek = past.filter(({ signal }) => signal === day.signal).at(-1);
  const believed = day.believed.filter((value) => value !== null);
  const isShut = believed.filter((value) => value > floor).length <= STRAYS * believed.length;
  const against = (earlier?: PastDay): Contest =>
    isShut ? NO_CONTEST : contest(forecast, earlier?.believed, day.believed);
  return {
    signal: day.signal,
    believed: day.believed,
    doubts: day.doubts,
    shown,
    againstYesterday: against(past.at(-1)),
    againstLastWeek: against(lastWeek),
  };
}

/** The same day for new filters, which are not to blame for its forecast. */
export function withoutContests(day: PastDay): PastDay {
  const { signal, believed, doubts, shown } = day;
  return { signal, believed, doubts, shown, againstYesterday: NO_CONTEST, againstLastWeek: NO_CONTEST };
}

/** Filters that keep losing to a plain repeat have learned something untrue, such as a fault. */
export function review(past: readonly PastDay[], age: number): Rule | undefined {
  return RULES.find(
    ({ untilAge, contests, factor }) =>
      age <= untilAge && contests(past).every(({ forecast, repeat }) => forecast > factor * repeat),
  );
}

function lastTwoDays(past: readonly PastDay[]): Contest[] {
  return lastTwo(past.map((day) => day.againstYesterday));
}

function lastTwoWeekdays(past: readonly PastDay[]): Contest[] {
  return lastTwo(past.filter((day) => day.signal === past.at(-1)?.signal).map((day) => day.againstLastWeek));
}

function lastTwo(contests: readonly Contest[]): Contest[] {
  return [contests.at(-2) ?? NO_CONTEST, contests.at(-1) ?? NO_CONTEST];
}

function wholeWeek(past: readonly PastDay[]): Contest[] {
  const week = past.length < 2 * WEEK ? [] : past.slice(-WEEK).map((day) => day.againstLastWeek);
  return [{ forecast: sum(week.map(({ forecast }) => forecast)), repeat: sum(week.map(({ repeat }) => repeat)) }];
}

function contest(forecast: Vector, earlier: Day | undefined, outcome: Day): Contest {
  let [own, repeat] = [0, 0];
  for (let k = 0; k < outcome.length; k++) {
    const value = outcome[k];
    const repeated = earlier?.[k] ?? null;
    if (value === null || repeated === null) continue;
    own += (value - forecast[k]) ** 2;
    repeat += (value - repeated) ** 2 + (TOLERANCE * value) ** 2;
  }
  return { forecast: own, repeat };
}

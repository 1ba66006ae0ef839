import { checkInteger, checkKeys, checkNumber, InputError } from "@counterplay/checks";
import type { Controller, ControllerFactory, Day, Forecast, Series } from "./controller.js";
import { withRanges } from "./controllers/with-ranges.js";
import { copied } from "./copy.js";
import { contextOf, type RecordedDay, seriesOf } from "./history.js";
import { type ForecastScore, ScoreTally } from "./score.js";
import { checked } from "./series.js";

/** How long before its slot a forecast is made. The default is one day. */
export interface Horizon {
  /** From the days that are at least this many before. */
  readonly days?: number;
  /** From all earlier days, and the slots of its own day that start at least this long before. */
  readonly minutes?: number;
  /** For `minutes`: when each slot starts, in minutes since midnight. */
  readonly starts?: readonly number[];
  /** Scores only the days from this index on. */
  readonly from?: number;
}

export interface BacktestDay {
  /** The day's index in the history. */
  readonly day: number;
  readonly forecast: Forecast;
  /** The mean squared error over the day's scored slots. */
  readonly mse: number;
}

export interface BacktestScore extends ForecastScore {
  readonly name: string;
  /** The days that had a scored slot. */
  readonly daily: readonly BacktestDay[];
  /** What the controller has learned, if it says. */
  readonly description?: string;
}

export interface BacktestResult {
  readonly scoredDays: number;
  readonly scoredSlots: number;
  /** In the order given. */
  readonly controllers: readonly BacktestScore[];
}

const WARM_UP_DAYS = 28;

/**
 * Predicts each day from the days before it. Scoring starts on the 29th calendar day, and covers each observed slot
 * that was also observed on an earlier day of the same weekday.
 */
export function backtest(
  days: readonly RecordedDay[],
  controllers: Readonly<Record<string, ControllerFactory>>,
  horizon: Horizon = {},
): BacktestResult {
  const scores = Object.entries(controllers).map(([name, factory]) => ({
    name,
    ...backtestHorizons(days, factory, [horizon])[0],
  }));
  return { ...scoredIn(days, horizon.from), controllers: scores };
}

/** How many days and slots a backtest scores. */
export function scoredIn(days: readonly RecordedDay[], from = 0): Omit<BacktestResult, "controllers"> {
  const counts = slotsToScore(days).map((slots, day) => (day < from ? 0 : slots.length));
  return { scoredDays: counts.filter(Boolean).length, scoredSlots: counts.reduce((sum, count) => sum + count, 0) };
}

/** One controller's backtest at several horizons, in a single pass over the days. */
export function backtestHorizons(
  days: readonly RecordedDay[],
  given: ControllerFactory,
  horizons: readonly Horizon[],
): Omit<BacktestScore, "name">[] {
  const series = seriesOf(days);
  const scored = slotsToScore(days);
  if (scored.every((slots) => slots.length === 0)) {
    throw new InputError(
      `Nothing can be scored in these ${days.length} days. A backtest learns from the first ${WARM_UP_DAYS}, and ` +
        "then scores slots that were observed before on the same weekday. Give a longer history.",
    );
  }
  const factory = withRanges(checked(given));
  const controller = factory(series);
  const sheets = horizons.map((horizon) => new Sheet(checkHorizon(horizon, series), days, scored));
  sheets.sort((a, b) => a.daysAhead - b.daysAhead);
  days.forEach((recorded, day) => {
    const context = contextOf(recorded);
    const revisions = new Map<number, Forecast>();
    /** The forecast from the day's first slots. */
    const revise = (known: number): Forecast => {
      const readings = (): Day => recorded.values.map((value, slot) => (slot < known ? value : null));
      const forecast =
        revisions.get(known) ??
        controller.forecast(recorded.weekday, known > 0 ? { ...context, readings: readings() } : context);
      revisions.set(known, forecast);
      return forecast;
    };
    const lookAhead = lookingAhead(() => factory(series, copied(controller.save())), days, day);
    for (const sheet of sheets) {
      const target = day + sheet.daysAhead - 1;
      if (sheet.scores(target)) sheet.add(target, target > day ? lookAhead(target) : sheet.spliced(day, revise));
    }
    controller.update(recorded.weekday, recorded.shown ?? null, recorded.values, context);
  });
  const description = controller.describe?.();
  return horizons.map((horizon) => {
    const { tally, daily } = sheets.find((sheet) => sheet.horizon === horizon) as Sheet;
    return { ...tally.score(), daily, description };
  });
}

/** The scores at one horizon. */
class Sheet {
  readonly tally = new ScoreTally();
  readonly daily: BacktestDay[] = [];
  readonly daysAhead: number;
  /** For each slot, how many of its day's slots are known when it is forecast. */
  private readonly known?: readonly number[];

  constructor(
    readonly horizon: Horizon,
    private readonly days: readonly RecordedDay[],
    private readonly scored: readonly (readonly number[])[],
  ) {
    const { minutes, starts } = horizon;
    this.daysAhead = horizon.days ?? 1;
    if (minutes) this.known = starts?.map((start) => starts.filter((other) => other <= start - minutes).length);
  }

  scores(day: number): boolean {
    return day >= (this.horizon.from ?? 0) && this.scored[day]?.length > 0;
  }

  /** Each slot as it was forecast in its turn. */
  spliced(day: number, revise: (known: number) => Forecast): Forecast {
    if (!this.known) return revise(0);
    const turns = this.known.map((known, slot) => revise(this.days[day].values[slot] === null ? 0 : known));
    const splice = (key: keyof Forecast): number[] => turns.map((turn, slot) => (turn[key] ?? turn.values)[slot]);
    return { values: splice("values"), low: splice("low"), high: splice("high") };
  }

  add(day: number, forecast: Forecast): void {
    const { values, low, high } = forecast;
    const outcome = this.days[day].values;
    const today = new ScoreTally();
    for (const tally of [today, this.tally]) {
      for (const slot of this.scored[day]) tally.add(outcome[slot] as number, values[slot], low?.[slot], high?.[slot]);
    }
    this.daily.push({ day, forecast, mse: today.score().mse });
  }
}

/** Forecasts later days, in order, on a copy of the controller that gets no data from day `first` on. */
function lookingAhead(copy: () => Controller, days: readonly RecordedDay[], first: number): (day: number) => Forecast {
  let blind: Controller | undefined;
  let next = first;
  const nothing = days[first].values.map(() => null);
  return (day) => {
    blind ??= copy();
    for (; next < day; next++) blind.update(days[next].weekday, null, nothing, contextOf(days[next], next - first + 1));
    return blind.forecast(days[day].weekday, contextOf(days[day], day - first + 1));
  };
}

function checkHorizon(horizon: Horizon, { slots }: Series): Horizon {
  const { days, minutes, starts, from = 0 } = checkKeys("A horizon", horizon, ["days", "minutes", "starts", "from"]);
  checkInteger("days", days ?? 1, { min: 1, max: WARM_UP_DAYS });
  checkInteger("from", from, { min: 0 });
  if (minutes === undefined) return horizon;
  checkNumber("minutes", minutes, { above: 0 });
  if (days === undefined && starts?.length === slots) return horizon;
  throw new InputError(`A horizon in minutes takes the starts of all ${slots} slots, and no days.`);
}

function slotsToScore(days: readonly RecordedDay[]): number[][] {
  const seen = Array.from({ length: 7 }, (): boolean[] => []);
  return days.map(({ weekday, values }, day) => {
    const observed = [...values.keys()].filter((slot) => values[slot] !== null);
    const scored = day < WARM_UP_DAYS ? [] : observed.filter((slot) => seen[weekday][slot]);
    for (const slot of observed) seen[weekday][slot] = true;
    return scored;
  });
}

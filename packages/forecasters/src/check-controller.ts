import { addDays } from "@counterplay/calendar";
import { InputError, quote } from "@counterplay/checks";
import type { Controller, ControllerFactory, Day, Forecast, Series } from "./controller.js";
import { checkForecast } from "./series.js";

const DAYS = 45;
const A_MONDAY = "2024-01-01";
const SERIES: readonly Series[] = [
  { slots: 4, signals: 7, floor: 0 },
  { slots: 1, signals: 1 },
  { slots: 2, signals: 2, floor: 0, ceiling: 1 },
];

type UpdateArguments = Parameters<Controller["update"]>;

/**
 * Tries a controller on counts, signed numbers and shares, with missing slots and days, and with forecasts shown or
 * not. Throws an `InputError` that says which rule of the contract it breaks, if any. It does not judge accuracy.
 */
export function checkController(factory: ControllerFactory): void {
  for (const series of SERIES) checkOn(factory, series);
}

function checkOn(factory: ControllerFactory, series: Series): void {
  const days = Array.from({ length: DAYS }, (_, day) => madeUpDay(series, day));
  const first = start(factory, series);
  const states: unknown[] = [];
  const forecasts = days.map((given, day) => {
    const forecast = JSON.stringify(checkRange(checkForecast(forecastOf(first, given, day), series, day), day));
    states.push(asJson(first.save()));
    update(first, given, day);
    return forecast;
  });

  /** Replays the days from `from` on, and compares the forecasts of those that `ask` picks with the first run's. */
  const replay = (controller: Controller, from: number, ask: (day: number) => boolean, fault: string): void => {
    for (let day = from; day < DAYS; day++) {
      const forecast = ask(day) && JSON.stringify(forecastOf(controller, days[day], day));
      if (forecast && forecast !== forecasts[day]) {
        throw new InputError(`The controller forecast ${forecast} for day ${day + 1}, not ${forecasts[day]}, ${fault}`);
      }
      update(controller, days[day], day);
    }
  };
  const always = (): boolean => true;
  replay(factory(series), 0, always, "on a second run. Keep all state inside the factory, and use no Math.random.");
  replay(factory(series), 0, (day) => day % 4 === 3, "when asked less often. forecast() must change no state.");
  for (const day of [0, 1, 10, 30]) {
    const remedy =
      "after it was restored. save() must return all its state as JSON, and the factory must take it back.";
    replay(factory(series, states[day]), day, always, remedy);
  }
}

function start(factory: ControllerFactory, series: Series): Controller {
  const controller = factory(series);
  const missing = (["forecast", "update", "save"] as const).find((name) => typeof controller?.[name] !== "function");
  if (missing) throw new InputError(`The factory must return an object with a method ${missing}.`);
  return controller;
}

function madeUpDay({ slots, signals, floor, ceiling }: Series, day: number): UpdateArguments {
  const values = (phase: number): number[] =>
    Array.from({ length: slots }, (_, slot) => {
      const share = (((day + 1) * (7 + 4 * slot) + phase) % 23) / 23;
      return ceiling === undefined ? Math.round(40 * share) - (floor === undefined ? 20 : 0) : share;
    });
  const isMissing = (slot: number): boolean => day % 9 === 0 || (day + slot) % 7 === 2;
  const outcome: Day = values(0).map((value, slot) => (isMissing(slot) ? null : value));
  const shown: Day | null = day < 12 || day % 5 === 0 ? null : values(3);
  const known = { holiday: day % 16 === 8 ? "Founders' Day" : undefined, kind: day % 20 < 12 ? "term" : "break" };
  const context = {
    daysAhead: 1,
    ...(signals === 7 && { date: addDays(A_MONDAY, day), ...known, inputs: { rain: day % 4 } }),
  };
  return [day % signals, shown, outcome, context];
}

/** Every third day is asked for again at its middle. */
function forecastOf(controller: Controller, [signal, , outcome, context]: UpdateArguments, day: number): Forecast {
  const forecast = controller.forecast(signal, context);
  const readings = outcome.map((value, slot) => (2 * slot + 1 < outcome.length ? value : null));
  return day % 3 === 2 ? controller.forecast(signal, { ...context, readings }) : forecast;
}

function update(controller: Controller, given: UpdateArguments, day: number): void {
  const copy = structuredClone(given);
  controller.update(...copy);
  if (JSON.stringify(copy) === JSON.stringify(given)) return;
  throw new InputError(`The controller's update() changed its arguments on day ${day + 1}. Work on a copy.`);
}

function checkRange(forecast: Forecast, day: number): Forecast {
  const { values, low = values, high = values } = forecast;
  const slot = values.findIndex((value, at) => !(Number.isFinite(value) && low[at] <= value && value <= high[at]));
  if (slot < 0) return forecast;
  throw new InputError(
    `The controller's forecast for day ${day + 1} has ${values[slot]} at index ${slot}, with the range ` +
      `${quote(low[slot])} to ${quote(high[slot])}. Return a finite number, inside its range.`,
  );
}

function asJson(state: unknown): unknown {
  return JSON.parse(JSON.stringify(state) ?? "null") ?? undefined;
}

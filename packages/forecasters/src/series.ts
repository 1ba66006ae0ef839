import { checkNumber, InputError, quote } from "@counterplay/checks";
import type { ControllerFactory, Day, Forecast, Series } from "./controller.js";

/** One number for every slot, or one for each. */
export type PerSlot = number | readonly number[];

/** The nearest value that the series can take. */
export function bounded({ floor = -Infinity, ceiling = Infinity }: Series, value: number): number {
  return Math.min(ceiling, Math.max(floor, value));
}

export function hasData(day: Day): boolean {
  return day.some((value) => value !== null);
}

/** A number for each slot, or nulls if none is given. */
export function perSlot(name: string, given: PerSlot | undefined, { slots }: Series): (number | null)[] {
  if (given === undefined) return Array(slots).fill(null);
  if (!Array.isArray(given)) return Array(slots).fill(checkNumber(name, given));
  if (given.length === slots) return given.map((value) => checkNumber(name, value));
  throw new InputError(`${name} has ${given.length} values, but a day has ${slots} slots. Give one, or one for each.`);
}

/** The same controller, with each of its forecasts checked. */
export function checked<State>(factory: ControllerFactory<State>): ControllerFactory<State> {
  return (series, saved) => {
    const inner = factory(series, saved);
    let day = 0;
    return {
      forecast: (...given) => checkForecast(inner.forecast(...given), series, day),
      update(...given) {
        inner.update(...given);
        day++;
      },
      save: () => inner.save(),
      describe: inner.describe?.bind(inner),
    };
  };
}

/** Catches the slips of a user's controller on the day it makes them. Infinity passes: that is divergence. */
export function checkForecast(forecast: Forecast, { slots }: Series, day: number): Forecast {
  const values = forecast?.values;
  const subject = `The controller's forecast for day ${day + 1}`;
  if (!Array.isArray(values)) throw new InputError(`${subject} must be { values: [...] }, not ${quote(forecast)}.`);
  if (values.length !== slots) {
    throw new InputError(`${subject} has ${values.length} values. Return one for each of the ${slots} slots.`);
  }
  const slot = values.findIndex((value) => typeof value !== "number" || Number.isNaN(value));
  if (slot < 0) return forecast;
  throw new InputError(`${subject} has ${quote(values[slot])} at index ${slot}. Return a number for every slot.`);
}

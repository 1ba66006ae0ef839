import type { Controller, DayContext, Forecast } from "@counterplay/assistant-controllers";
import { weekdayOf } from "@counterplay/calendar";
import type { History } from "../history/history.js";
import { orNull } from "../history/slotting.js";
import type { TrainingDay } from "./stuck-filter.js";
import { type ReadSlots, withDayRead, withoutGuesses } from "./unread-slots.js";

export interface Trained {
  readonly controller: Controller;
  /** The latest day with a reading that it has learned from. */
  basedOn?: number;
  read: ReadSlots;
}

/** Undefined if no earlier day has a reading. */
export type Proposal = (Required<Forecast> & { readonly basedOn: number }) | undefined;

export function learn(trained: Trained, { day, shown, outcome, context }: TrainingDay): void {
  trained.controller.update(weekdayOf(day), shown, outcome, context);
  if (!orNull(outcome)) return;
  trained.basedOn = day;
  trained.read = withDayRead(trained.read, weekdayOf(day), outcome);
}

export function passEmptyDay(trained: Trained, history: History, day: number): void {
  const outcome = history.timetable.minutes.map(() => null);
  learn(trained, { day, shown: null, outcome, context: history.context(day) });
}

/** The forecast for the day after those that it has been through, revised if that day's readings are given. */
export function proposalOf(
  { controller, basedOn, read }: Trained,
  history: History,
  day: number,
  soFar?: Pick<DayContext, "readings" | "elapsed">,
): Proposal {
  if (basedOn === undefined) return undefined;
  const forecast = controller.forecast(weekdayOf(day), { ...history.context(day), daysAhead: day - basedOn, ...soFar });
  return { ...withoutGuesses(forecast, read, weekdayOf(day), history.timetable.facility), basedOn };
}

import {
  ConflictError,
  type ForecastSlot,
  LIMITS,
  NoHistoryError,
  NotFoundError,
  type OverrideInput,
  overrideSchema,
  type PublishedForecast,
  type Timetable,
} from "@counterplay/assistant-facility";
import { DAY_MINUTES, dateOf, minutesOf } from "@counterplay/calendar";
import { InputError, quote } from "@counterplay/checks";
import { checkShape } from "@counterplay/documents";
import { countedUntil, type ForecastVersion, fits, onSlots, placing, refitted } from "../history/forecast-versions.js";
import type { LiveFacility } from "./live-facility.js";
import type { Proposal } from "./trained.js";

/** What is public for a day: nothing if it is closed, and from today on nothing outside its present hours. */
export function shownOn(live: LiveFacility, day: number): PublishedForecast | undefined {
  return asShown(live, day, live.history.forecasts.latest(day))?.forecast;
}

/** The controller's own latest forecast, whether or not an override stands in its place. */
export function originalOn(live: LiveFacility, day: number): PublishedForecast | undefined {
  return originalVersion(live, day)?.forecast;
}

/**
 * Publishes a day that has no forecast, whose forecast was made for settings that have changed before its end, or
 * that was published early and has now begun.
 */
export async function publish(live: LiveFacility, day: number): Promise<PublishedForecast> {
  const { history } = live;
  const standing = (): ForecastVersion | undefined => {
    const latest = history.forecasts.latest(day);
    if (!latest || isOutdated(live, day, latest)) return undefined;
    const isEarly = history.timetable.dayAt(Date.parse(latest.forecast.publishedAt)) < day;
    return isEarly && day === live.today() ? undefined : latest;
  };
  // Another request may publish the day, or change the settings, while the controller learns.
  for (;;) {
    checkOpen(live, day);
    const stored = standing();
    if (stored) return stored.forecast;
    const { timetable } = history;
    const controller = live.controllerFor(day);
    live.postpone();
    await live.trainer(controller).propose(day, (proposal) => {
      if (history.timetable !== timetable || live.controllerFor(day) !== controller || standing()) return;
      add(live, day, withEarlierOverride(live, day, proposed(live, day, controller, proposal)));
    });
  }
}

export function override(live: LiveFacility, day: number, input: OverrideInput): PublishedForecast {
  const { reason, ...change } = checkShape({ name: "the override", schema: overrideSchema }, input);
  checkOpen(live, day);
  const original = originalVersion(live, day);
  if (!original) throw new NotFoundError(`${dateOf(day)} has no forecast to override. Publish it first.`);
  const { date, slots } = original.forecast;
  const shown = shownOn(live, day) as PublishedForecast;
  const values = overrideValues(live, original.forecast, shown, change);
  if (values.length !== slots.length) {
    const problem = `The override has ${values.length} values, but ${date} has ${slots.length} slots.`;
    throw new InputError(`${problem} Give one for each.`);
  }
  if (shown.reason === reason && shown.slots.every((slot, at) => slot.forecast === values[at])) return shown;
  const version = overridden(live, original, values, reason);
  add(live, day, [version]);
  return version.forecast;
}

/** Shows the controller's forecast again. The override stays on the record. */
export function withdrawOverride(live: LiveFacility, day: number): PublishedForecast {
  const original = originalVersion(live, day);
  if (!original) throw new NotFoundError(`${dateOf(day)} has no forecast, and so no override.`);
  if (shownOn(live, day)?.reason === undefined) return original.forecast;
  const forecast = { ...original.forecast, publishedAt: new Date(live.now()).toISOString() };
  add(live, day, [{ ...original, forecast }]);
  return forecast;
}

/** A factor applies to the controller's forecast, so a repeat changes nothing. Outside its stretch, all stays. */
function overrideValues(
  { facility }: LiveFacility,
  original: PublishedForecast,
  shown: PublishedForecast,
  { values, scale }: Omit<OverrideInput, "reason">,
): readonly number[] {
  if (values && !scale) return values;
  if (!scale || values) throw new InputError("An override needs either values or scale. Give one of them.");
  const since = (time: string): number => (minutesOf(time) - minutesOf(scale.from) + DAY_MINUTES) % DAY_MINUTES;
  const length = since(scale.to) || DAY_MINUTES;
  const isScaled = ({ start }: ForecastSlot): boolean =>
    since(start) < length || since(start) + facility.slotMinutes > DAY_MINUTES;
  if (!original.slots.some(isScaled)) {
    const problem = `${original.date} has no open slot from ${scale.from} to ${scale.to}.`;
    throw new InputError(`${problem} Give a stretch within its hours.`, { option: "scale" });
  }
  return original.slots.map((slot, at) =>
    isScaled(slot) ? Math.min(LIMITS.value, slot.forecast * scale.factor) : (shown.slots[at] ?? slot).forecast,
  );
}

function originalVersion(live: LiveFacility, day: number): ForecastVersion | undefined {
  const own = live.history.forecasts.all(day, day).findLast(({ forecast }) => forecast.reason === undefined);
  return asShown(live, day, own);
}

function checkOpen({ history, facility }: LiveFacility, day: number): void {
  if (history.timetable.hours(day)) return;
  throw new ConflictError(`${quote(facility.id)} is closed on ${dateOf(day)}. Give a day on which it is open.`);
}

function isOutdated(live: LiveFacility, day: number, version: ForecastVersion): boolean {
  return day >= live.today() && !fits(live.history.timetable, day, version);
}

function asShown(live: LiveFacility, day: number, version: ForecastVersion | undefined): ForecastVersion | undefined {
  const { timetable } = live.history;
  if (!version || !timetable.hours(day)) return undefined;
  return isOutdated(live, day, version) ? refitted(timetable, day, version) : version;
}

function add(live: LiveFacility, day: number, versions: readonly ForecastVersion[]): void {
  live.write(() => {
    const until = countedUntil(live.history.timetable, day, live.history.outcome(day), live.now());
    for (const version of versions) live.history.forecasts.add(day, { ...version, countedUntil: until });
    return day;
  });
}

/** An override outlives a change of settings, in the slots that it covered. */
function withEarlierOverride(live: LiveFacility, day: number, fresh: ForecastVersion): ForecastVersion[] {
  const { forecasts, timetable } = live.history;
  const earlier = forecasts.latest(day);
  if (earlier?.forecast.reason === undefined) return [fresh];
  const kept = timetable.onlyOpen(day, onSlots(timetable, day, earlier));
  if (kept.every((slot) => slot === null)) return [fresh];
  const values = fresh.forecast.slots.map((slot, at) => (kept[at] ?? slot).forecast);
  return [fresh, overridden(live, fresh, values, earlier.forecast.reason)];
}

/** Each range moves with its value. */
function overridden(
  live: LiveFacility,
  original: ForecastVersion,
  values: readonly number[],
  reason: string,
): ForecastVersion {
  const slots = original.forecast.slots.map(({ start, forecast, low, high }, at) => ({
    start,
    forecast: values[at],
    low: Math.max(0, values[at] - (forecast - low)),
    high: values[at] + (high - forecast),
  }));
  const publishedAt = new Date(live.now()).toISOString();
  return { ...original, forecast: { ...original.forecast, slots, publishedAt, reason } };
}

function proposed(live: LiveFacility, day: number, controller: string, proposal: Proposal): ForecastVersion {
  const date = dateOf(day);
  if (!proposal) {
    const problem = `${quote(live.facility.id)} has no reading within its opening hours before ${date}.`;
    throw new NoHistoryError(`${problem} Send readings of an earlier day first.`);
  }
  const { timetable } = live.history;
  const slots = slotsOf(timetable, day, proposal, controller);
  const { slotMinutes } = live.facility;
  const publishedAt = new Date(live.now()).toISOString();
  return {
    forecast: { date, slots, slotMinutes, controller, publishedAt, basedOn: dateOf(proposal.basedOn) },
    ...placing(timetable.onlyOpen(day, timetable.minutes), slotMinutes),
    basis: timetable.basis,
  };
}

/** A controller's proposal on the day's open slots. */
export function slotsOf(
  timetable: Timetable,
  day: number,
  proposal: NonNullable<Proposal>,
  controller: string,
): ForecastSlot[] {
  const columns = [proposal.values, proposal.low, proposal.high];
  if (!columns.every((column) => column.every(Number.isFinite))) {
    throw new ConflictError(`The controller ${quote(controller)} has diverged on this history. Choose another.`);
  }
  // A user's controller may pay no heed to the floor.
  const [values, low, high] = columns.map((column) => column.map((count) => Math.max(0, count)));
  const slots = timetable.starts.map((start, at) => ({ start, forecast: values[at], low: low[at], high: high[at] }));
  return timetable.onlyOpen(day, slots);
}

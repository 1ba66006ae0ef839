import { dateOf } from "@counterplay/calendar";
import { InputError, quote } from "@counterplay/checks";
import { checkShape } from "@counterplay/documents";
import { ConflictError, NoHistoryError, NotFoundError } from "../facility/errors.js";
import type { PublishedForecast } from "../facility/records.js";
import { overrideSchema } from "../facility/schemas.js";
import type { OverrideInput } from "../facility/types.js";
import { countedUntil, type ForecastVersion, fits, onSlots, refitted } from "../history/forecast-versions.js";
import type { LiveFacility } from "./live-facility.js";
import type { Proposal } from "./trainer.js";

/** What is public for a day: nothing if it is closed, and from today on nothing outside its present hours. */
export function shownOn(live: LiveFacility, day: number): PublishedForecast | undefined {
  return asShown(live, day, live.history.forecasts.latest(day))?.forecast;
}

/** Publishes a day that has no forecast, or whose forecast was made for settings that have changed before its end. */
export async function publish(live: LiveFacility, day: number): Promise<PublishedForecast> {
  const { history } = live;
  const standing = (): ForecastVersion | undefined => {
    const latest = history.forecasts.latest(day);
    return latest && !isOutdated(live, day, latest) ? latest : undefined;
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
  const { values, reason } = checkShape({ name: "the override", schema: overrideSchema }, input);
  checkOpen(live, day);
  const versions = live.history.forecasts.all(day, day);
  const original = asShown(
    live,
    day,
    versions.findLast(({ forecast }) => forecast.reason === undefined),
  );
  if (!original) throw new NotFoundError(`${dateOf(day)} has no forecast to override. Publish it first.`);
  const { date, slots } = original.forecast;
  if (values.length !== slots.length) {
    const problem = `The override has ${values.length} values, but ${date} has ${slots.length} slots.`;
    throw new InputError(`${problem} Give one for each.`);
  }
  const shown = shownOn(live, day);
  if (shown?.reason === reason && shown.slots.every((slot, at) => slot.forecast === values[at])) return shown;
  const version = overridden(live, original, values, reason);
  add(live, day, [version]);
  return version.forecast;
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
  const open = timetable.open(day);
  const kept = onSlots(timetable, day, earlier).filter((_, slot) => open[slot]);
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
  const columns = [proposal.values, proposal.low, proposal.high];
  if (!columns.flat().every(Number.isFinite)) {
    throw new ConflictError(`The controller ${quote(controller)} has diverged on this history. Choose another.`);
  }
  // A user's controller may pay no heed to the floor.
  const [values, low, high] = columns.map((column) => column.map((count) => Math.max(0, count)));
  const { timetable } = live.history;
  const open = timetable.open(day);
  const slots = timetable.starts
    .map((start, slot) => ({ start, forecast: values[slot], low: low[slot], high: high[slot] }))
    .filter((_, slot) => open[slot]);
  const { slotMinutes } = live.facility;
  const publishedAt = new Date(live.now()).toISOString();
  return {
    forecast: { date, slots, slotMinutes, controller, publishedAt, basedOn: dateOf(proposal.basedOn) },
    firstMinute: timetable.minutes[open.indexOf(true)],
    basis: timetable.basis,
  };
}

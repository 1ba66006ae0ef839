import { InputError, quote } from "@counterplay/checks";
import { dateOf } from "./dates.js";
import { type Edition, fits, onSlots, refitted } from "./editions.js";
import { ConflictError, NoHistoryError, NotFoundError } from "./errors.js";
import type { Proposal } from "./learner.js";
import { overrideSchema, parseWith } from "./schemas.js";
import type { Site } from "./site.js";
import type { OverrideInput, PublishedForecast } from "./types.js";

/** What is public for a day: nothing if it is closed, and from today on nothing outside its present hours. */
export function shownOn(site: Site, day: number): PublishedForecast | undefined {
  return asShown(site, day, site.history.forecasts.latest(day))?.forecast;
}

/** Publishes a day that has no forecast, or whose forecast was made for settings that have changed before its end. */
export async function publish(site: Site, day: number): Promise<PublishedForecast> {
  const { history } = site;
  const standing = (): Edition | undefined => {
    const latest = history.forecasts.latest(day);
    return latest && !isOutdated(site, day, latest) ? latest : undefined;
  };
  // Another request may publish the day, or change the settings, while the controller learns.
  for (;;) {
    checkOpen(site, day);
    const stored = standing();
    if (stored) return stored.forecast;
    const { timetable } = history;
    const controller = site.controllerFor(day);
    site.postpone();
    await site.learner(controller).propose(day, (proposal) => {
      if (history.timetable !== timetable || site.controllerFor(day) !== controller || standing()) return;
      add(site, day, withEarlierOverride(site, day, proposed(site, day, controller, proposal)));
    });
  }
}

export function override(site: Site, day: number, input: OverrideInput): PublishedForecast {
  const { values, reason } = parseWith(overrideSchema, "The override", input);
  checkOpen(site, day);
  const editions = site.history.forecasts.all(day, day);
  const original = asShown(
    site,
    day,
    editions.findLast(({ forecast }) => forecast.reason === undefined),
  );
  if (!original) throw new NotFoundError(`${dateOf(day)} has no forecast to override. Publish it first.`);
  const { date, slots } = original.forecast;
  if (values.length !== slots.length) {
    const problem = `The override has ${values.length} values, but ${date} has ${slots.length} slots.`;
    throw new InputError(`${problem} Give one for each.`);
  }
  const shown = shownOn(site, day);
  if (shown?.reason === reason && shown.slots.every((slot, at) => slot.forecast === values[at])) return shown;
  const edition = overridden(site, original, values, reason);
  add(site, day, [edition]);
  return edition.forecast;
}

function checkOpen({ history, facility }: Site, day: number): void {
  if (history.timetable.hours(day)) return;
  throw new ConflictError(`${quote(facility.id)} is closed on ${dateOf(day)}. Give a day on which it is open.`);
}

function isOutdated(site: Site, day: number, edition: Edition): boolean {
  return day >= site.today() && !fits(site.history.timetable, day, edition);
}

function asShown(site: Site, day: number, edition: Edition | undefined): Edition | undefined {
  const { timetable } = site.history;
  if (!edition || !timetable.hours(day)) return undefined;
  return isOutdated(site, day, edition) ? refitted(timetable, day, edition) : edition;
}

function add(site: Site, day: number, editions: readonly Edition[]): void {
  site.write(() => {
    const countedUntil = site.history.countedUntil(day, site.now());
    for (const edition of editions) site.history.forecasts.add(day, { ...edition, countedUntil });
    return day;
  });
}

/** An override outlives a change of settings, in the slots that it covered. */
function withEarlierOverride(site: Site, day: number, fresh: Edition): Edition[] {
  const { forecasts, timetable } = site.history;
  const earlier = forecasts.latest(day);
  if (earlier?.forecast.reason === undefined) return [fresh];
  const open = timetable.open(day);
  const kept = onSlots(timetable, day, earlier).filter((_, slot) => open[slot]);
  if (kept.every((slot) => slot === null)) return [fresh];
  const values = fresh.forecast.slots.map((slot, at) => (kept[at] ?? slot).forecast);
  return [fresh, overridden(site, fresh, values, earlier.forecast.reason)];
}

/** Each range moves with its value. */
function overridden(site: Site, original: Edition, values: readonly number[], reason: string): Edition {
  const slots = original.forecast.slots.map(({ start, forecast, low, high }, at) => ({
    start,
    forecast: values[at],
    low: Math.max(0, values[at] - (forecast - low)),
    high: values[at] + (high - forecast),
  }));
  const publishedAt = new Date(site.now()).toISOString();
  return { ...original, forecast: { ...original.forecast, slots, publishedAt, reason } };
}

function proposed(site: Site, day: number, controller: string, proposal: Proposal): Edition {
  const date = dateOf(day);
  if (!proposal) {
    const problem = `${quote(site.facility.id)} has no reading within its opening hours before ${date}.`;
    throw new NoHistoryError(`${problem} Send readings of an earlier day first.`);
  }
  const { values, low, high, basedOn } = proposal;
  if (![...values, ...low, ...high].every(Number.isFinite)) {
    throw new ConflictError(`The controller ${quote(controller)} has diverged on this history. Choose another.`);
  }
  const { timetable } = site.history;
  const open = timetable.open(day);
  const slots = timetable.starts
    .map((start, slot) => ({ start, forecast: values[slot], low: low[slot], high: high[slot] }))
    .filter((_, slot) => open[slot]);
  const { slotMinutes } = site.facility;
  const publishedAt = new Date(site.now()).toISOString();
  return {
    forecast: { date, slots, slotMinutes, controller, publishedAt, basedOn: dateOf(basedOn) },
    firstMinute: timetable.minutes[open.indexOf(true)],
    basis: timetable.basis,
  };
}

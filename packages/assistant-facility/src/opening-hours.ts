import { DAY_MINUTES, minutesOf } from "@counterplay/calendar";
import { InputError } from "@counterplay/checks";
import type { Facility } from "./records.js";
import type { Hours } from "./types.js";

/** `option` is the setting that they come from, and `owner` names them in an error. */
export function hoursOf(given: Pick<Facility, "opens" | "closes" | "breaks">, option: string, owner: string): Hours {
  const opens = minutesOf(given.opens);
  const after = (time: string, earlier: number): number =>
    minutesOf(time) + (minutesOf(time) > earlier ? 0 : DAY_MINUTES);
  const closes = after(given.closes, opens);
  if (!given.breaks?.length) return { opens, closes };
  const breaks = given.breaks
    .map(({ from, to }) => ({ from: after(from, opens), to: after(to, opens) }))
    .sort((a, b) => a.from - b.from);
  if (breaks.some(({ from, to }, at) => from >= to || to >= (breaks[at + 1]?.from ?? closes))) {
    const problem = `The breaks of ${owner} must lie within ${given.opens} to ${given.closes}, apart from each other.`;
    throw new InputError(`${problem} Correct their times.`, { option });
  }
  return { opens, closes, breaks };
}

/** How much of the time between two minutes is open. */
export function openWithin(hours: Hours | null, from: number, to: number): number {
  if (!hours) return 0;
  const overlap = (start: number, end: number): number => Math.max(0, Math.min(to, end) - Math.max(from, start));
  let minutes = overlap(hours.opens, hours.closes);
  if (hours.breaks) for (const pause of hours.breaks) minutes -= overlap(pause.from, pause.to);
  return minutes;
}

/** The same stretch without any closed time at its ends. */
export function openPart({ opens, closes, breaks = [] }: Hours, from: number, to: number): [number, number] {
  const [start, end] = [Math.max(from, opens), Math.min(to, closes)];
  return [
    breaks.find((pause) => pause.from <= start && start < pause.to)?.to ?? start,
    breaks.find((pause) => pause.from < end && end <= pause.to)?.from ?? end,
  ];
}

export function runsInto(hours: Hours | null, next: Hours | null): boolean {
  return hours !== null && hours.closes - DAY_MINUTES > (next?.opens ?? DAY_MINUTES);
}

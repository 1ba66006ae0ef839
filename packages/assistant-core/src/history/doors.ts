import type { Day } from "@counterplay/assistant-controllers";
import { openWithin, type Timetable } from "@counterplay/assistant-facility";
import { type ReadingStore, VALUE, WIDTH } from "@counterplay/assistant-store";
import { DAY, DAY_MINUTES, MINUTE, SlotTally } from "@counterplay/calendar";
import { peoplePresent } from "@counterplay/counts";
import { median, sum } from "d3-array";
import { firstTimeOf, isInService, type Rhythm, rhythmBefore } from "./rhythm.js";

/** People come before the opening, and leave after the closing. */
const MARGIN_MINUTES = 120;
/** So few people make no difference. */
const FEW = 10;
const DRIFT_DAYS = 7;

/** The minutes in which a day's doors are counted. The place is taken to be empty at `start`, an instant. */
interface Window {
  readonly start: number;
  readonly length: number;
  /** The minute of the opening. */
  readonly opens: number;
}

/** One door's people in each minute, with NaN where it sent nothing. */
interface Tally extends Rhythm {
  readonly door: ReadingStore;
  readonly counts: Float64Array;
}

/** All doors together, minute by minute. */
interface Traffic extends Window {
  readonly arrivals: number[];
  readonly departures: number[];
  /** 0 where a door's silence leaves the count in doubt. */
  readonly isKnown: Uint8Array;
  /** Whether no door has missed people for good. */
  readonly isWhole: boolean;
}

/** The people present in each minute from `start`, with null where that is not known. */
export interface DoorCounts {
  readonly start: number;
  readonly present: Day;
}

/**
 * Undefined if no door is in use that day. A day that is over is scaled to end empty. Until then, `drift` gives the
 * arrivals for each departure, and a count that would fall below zero starts again from zero.
 */
export function countDoors(
  timetable: Timetable,
  day: number,
  doors: readonly ReadingStore[],
  now: number,
  drift: () => number,
): DoorCounts | undefined {
  const traffic = trafficOf(timetable, day, doors, now);
  if (!traffic) return undefined;
  const { start, length, arrivals, departures, isKnown, isWhole } = traffic;
  const isOver = now >= start + length * MINUTE;
  if (isOver && isWhole && !isBalanced(traffic)) return { start, present: [] };
  const present = isOver && isWhole ? peoplePresent(arrivals, departures) : runningCount(traffic, drift());
  return { start, present: present.map((count, minute) => (isKnown[minute] ? count : null)) };
}

/** The usual arrivals for each departure in the week before a day. */
export function driftBefore(timetable: Timetable, day: number, doors: readonly ReadingStore[]): number {
  const ratios = Array.from({ length: DRIFT_DAYS }, (_, back) => {
    const traffic = trafficOf(timetable, day - 1 - back, doors, Number.POSITIVE_INFINITY);
    if (!traffic?.isWhole || !isBalanced(traffic)) return undefined;
    const [came, left] = [sum(traffic.arrivals), sum(traffic.departures)];
    return Math.min(came, left) > FEW ? came / left : undefined;
  });
  return median(ratios) ?? 1;
}

/** The mean of each slot's open minutes. */
export function doorSlots(timetable: Timetable, day: number, { start, present }: DoorCounts): Day {
  const { minutes, clock, facility } = timetable;
  const hours = timetable.hours(day);
  const tally = new SlotTally(minutes.length);
  present.forEach((count, at) => {
    const minute = (clock.wall(start + at * MINUTE) - day * DAY) / MINUTE;
    if (count === null || openWithin(hours, minute, minute + 1) === 0) return;
    tally.add(Math.floor((minute - minutes[0]) / facility.slotMinutes), count);
  });
  return minutes.map((_, slot) => tally.get(slot, "mean"));
}

function runningCount({ arrivals, departures }: Traffic, ratio: number): number[] {
  let present = 0;
  return arrivals.map((came, minute) => {
    present = Math.max(0, present + came * Math.max(1, 1 / ratio) - departures[minute] * Math.max(1, ratio));
    return present;
  });
}

/** More than this is no drift, but a counter that is blocked or missing. */
function isBalanced({ arrivals, departures }: Traffic): boolean {
  const [came, left] = [sum(arrivals), sum(departures)];
  return Math.max(came, left) <= 2 * Math.min(came, left) + FEW;
}

function trafficOf(
  timetable: Timetable,
  day: number,
  doors: readonly ReadingStore[],
  now: number,
): Traffic | undefined {
  const window = windowOf(timetable, day);
  if (!window) return undefined;
  const { start, length } = window;
  const tallies = doors.map((door) => door.memo.get("door", [start, length], () => tallyOf(door, window)));
  const [arrivals, departures] = [0, 1].map(() => new Array<number>(length).fill(0));
  const sideOf = ({ setup }: ReadingStore): number[] => (setup?.kind === "in" ? arrivals : departures);
  let firstHeard = length;
  for (const { door, counts } of tallies) {
    const side = sideOf(door);
    for (let minute = 0; minute < length; minute++) {
      if (Number.isNaN(counts[minute])) continue;
      side[minute] += counts[minute];
      firstHeard = Math.min(firstHeard, minute);
    }
  }
  if (firstHeard === length && !doors.some((door) => isInService(door, start))) return undefined;
  const until = Math.max(0, Math.min(length, Math.floor((now - start) / MINUTE) + 1));
  const isKnown = new Uint8Array(length).fill(1, firstHeard, until);
  let isWhole = true;
  for (const tally of tallies) {
    for (const [from, to] of silences(tally, window, until)) {
      const othersCounted = sum(arrivals.slice(from, to)) + sum(departures.slice(from, to));
      // A running total makes up for what it missed as soon as it is back.
      const isLost = othersCounted > FEW && (to === until || !tally.door.setup?.cumulative);
      isKnown.fill(0, from, isLost ? length : to);
      isWhole &&= !isLost;
      if (!tally.door.setup?.cumulative || to === until) continue;
      // Those people did not all pass in the minute of its return.
      const side = sideOf(tally.door);
      side[to] -= tally.counts[to];
      for (let minute = from; minute <= to; minute++) side[minute] += tally.counts[to] / (to - from + 1);
    }
  }
  return { ...window, arrivals, departures, isKnown, isWhole };
}

/** The stretches of minutes in which a door should have sent, and did not. */
function* silences(tally: Tally, { start, opens }: Window, until: number): Generator<[number, number]> {
  const { door, counts, isRegular } = tally;
  const patience = tally.patience / MINUTE;
  let last = Math.max(opens, Math.floor((firstTimeOf(door) - start) / MINUTE));
  for (let minute = last + 1; minute <= until; minute++) {
    if (minute < until && Number.isNaN(counts[minute])) continue;
    const isSilence = minute - last - 1 > patience && (isRegular || minute === until);
    if (isSilence && isInService(door, start + (last + patience) * MINUTE)) {
      yield [last + Math.ceil((isRegular ? tally.step : tally.patience) / MINUTE), minute];
    }
    last = minute;
  }
}

function tallyOf(door: ReadingStore, { start, length }: Window): Tally {
  const end = start + length * MINUTE;
  const rhythm = rhythmBefore(door, end);
  const counts = new Float64Array(length).fill(Number.NaN);
  const isCumulative = door.setup?.cumulative;
  const earlier = isCumulative ? door.last(start - 1) : undefined;
  // After an outage, the rise of a running total belongs to an earlier day.
  let total = earlier && (!rhythm.isRegular || start - earlier[0] <= rhythm.patience) ? earlier[VALUE] : undefined;
  for (const block of door.between(start, end - 1)) {
    for (let at = 0; at < block.length; at += WIDTH) {
      const value = block[at + VALUE];
      if (Number.isNaN(value)) continue;
      const minute = Math.floor((block[at] - start) / MINUTE);
      // A total that falls has started again from zero.
      const people = isCumulative && value >= (total ?? value) ? value - (total ?? value) : value;
      counts[minute] = (counts[minute] || 0) + people;
      total = value;
    }
  }
  return { ...rhythm, door, counts };
}

/** It stays within the facility's day, so that a reading changes no other. */
function windowOf(timetable: Timetable, day: number): Window | undefined {
  const hours = timetable.hours(day);
  if (!hours) return undefined;
  const eveCloses = (timetable.hours(day - 1)?.closes ?? 0) - DAY_MINUTES;
  const from = Math.max(0, hours.opens - MARGIN_MINUTES, Math.ceil((eveCloses + hours.opens) / 2));
  const to = Math.min(hours.closes + MARGIN_MINUTES, Math.max(hours.closes, DAY_MINUTES));
  const [start, opens, end] = [from, hours.opens, to].map((at) => timetable.clock.reaches(day * DAY + at * MINUTE));
  return { start, length: (end - start) / MINUTE, opens: (opens - start) / MINUTE };
}

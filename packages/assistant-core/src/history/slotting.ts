import type { Day } from "@counterplay/assistant-controllers";
import type { Timetable } from "@counterplay/assistant-facility";
import { type Block, placesOf, type ReadingStore, SHOWN, VALUE, WIDTH } from "@counterplay/assistant-store";
import { DAY, DAY_MINUTES, MINUTE, SlotTally } from "@counterplay/calendar";
import { sum } from "d3-array";
import { contextBefore, periodOf } from "./periods.js";
import { isInService } from "./rhythm.js";

/** Between its readings, a sensor of people present adds its latest count to the others' for this long. */
export const HOLD_MINUTES = 60;

/** A day's values, and the forecasts that came with them. */
export interface Slotted {
  readonly outcome: Day;
  readonly imported: Day;
}

/**
 * The sensors add up, with the people who came through `doors`. A slot is missing if none has a reading in it, or if
 * a part of the crowd that should have been counted was not.
 */
export function slotSensors(timetable: Timetable, day: number, sensors: readonly ReadingStore[], doors?: Day): Slotted {
  const { minutes, facility, clock } = timetable;
  const each = sensors.map((readings) =>
    readings.memo.get("slots", [timetable, day], () => slotReadings(timetable, day, readings)),
  );
  if (each.length === 1 && !doors) return each[0];
  const isMean = facility.aggregate === "mean";
  const heldSlots = isMean ? Math.floor(HOLD_MINUTES / facility.slotMinutes) : 0;
  const total = (minute: number, slot: number): number | null => {
    if (doors ? doors[slot] === null : each.every(({ outcome }) => outcome[slot] === null)) return null;
    const counts = each.map(
      ({ outcome }) =>
        outcome[slot] ?? outcome.slice(Math.max(0, slot - heldSlots), slot).findLast((value) => value !== null),
    );
    const isMissed = (readings: ReadingStore, at: number): boolean =>
      counts[at] === undefined && isInService(readings, clock.reaches(day * DAY + minute * MINUTE));
    return isMean && sensors.some(isMissed) ? null : sum(counts) + (doors?.[slot] ?? 0);
  };
  return {
    outcome: minutes.map(total),
    // A forecast is for the whole facility, whichever sensor's file it came in.
    imported: minutes.map((_, slot) => each.find(({ imported }) => imported[slot] !== null)?.imported[slot] ?? null),
  };
}

export function orNull(day: Day): Day | null {
  return day.some((value) => value !== null) ? day : null;
}

/** Adds a share of the reading at that place in its block to a slot. */
type Add = (slot: number, block: Block, at: number, share: number) => void;

function slotReadings(timetable: Timetable, day: number, readings: ReadingStore): Slotted {
  const { minutes, facility } = timetable;
  const counts = new SlotTally(minutes.length);
  // Few readings come with a forecast, and a tally is slow to make.
  let forecasts: SlotTally | undefined;
  distribute(timetable, day, readings, (slot, block, at, share) => {
    counts.add(slot, share * block[at + VALUE]);
    if (Number.isNaN(block[at + SHOWN])) return;
    forecasts ??= new SlotTally(minutes.length);
    forecasts.add(slot, share * block[at + SHOWN]);
  });
  const outcome = minutes.map((_, slot) => counts.get(slot, facility.aggregate));
  const imported = minutes.map((_, slot) => forecasts?.get(slot, facility.aggregate) ?? null);
  return { outcome, imported };
}

/** A reading goes to the slot of its time, unless it is a total for longer. An hour that passes twice counts twice. */
function distribute(timetable: Timetable, day: number, readings: ReadingStore, add: Add): void {
  const { clock, minutes, facility } = timetable;
  const hours = timetable.hours(day);
  if (!hours) return;
  const [start, opens, closes] = [minutes[0], hours.opens, hours.closes].map((minute) => day * DAY + minute * MINUTE);
  const blocks = [...readings.between(clock.reaches(opens), clock.leaves(closes) - 1)];
  const length = facility.slotMinutes * MINUTE;
  const openTime = timetable.openMinutes(day, hours.opens, hours.closes) * MINUTE;
  // With a reading for every slot, none is for longer.
  if (facility.aggregate === "sum" && (sum(blocks, (block) => block.length) / WIDTH) * length < openTime) {
    const own = blocks.flatMap((block) => placesOf(block).map((at) => block.subarray(at, at + WIDTH)));
    const totals = [...contextBefore(readings, clock.reaches(opens)), ...own];
    const period = periodOf(
      readings,
      totals.map(([time]) => time),
      clock,
    );
    if (period !== undefined && period > facility.slotMinutes) {
      spread(timetable, day, totals, period, add);
      return;
    }
  }
  const breaks = hours.breaks?.map(({ from, to }) => [from, to].map((minute) => day * DAY + minute * MINUTE));
  const isInBreak = (wall: number): boolean => breaks?.some(([from, to]) => from <= wall && wall < to) ?? false;
  for (const block of blocks) {
    for (let at = 0; at < block.length; at += WIDTH) {
      const wall = clock.wall(block[at]);
      if (wall >= opens && wall < closes && !isInBreak(wall)) add(Math.floor((wall - start) / length), block, at, 1);
    }
  }
}

/** Shares each total among the open minutes from its time until the end of its period, or until the next reading. */
function spread(timetable: Timetable, day: number, totals: readonly Block[], period: number, add: Add): void {
  const { clock, minutes, facility } = timetable;
  const starts = totals.map(([time]) => Math.floor((clock.wall(time) - day * DAY) / MINUTE));
  totals.forEach((total, at) => {
    const from = starts[at];
    const to = Math.min(from + period, starts[at + 1] > from ? starts[at + 1] : Number.POSITIVE_INFINITY);
    if (timetable.openMinutes(day, from, to) === 0) return;
    // A period may run into the hours of the day before or after, which then take their share.
    const whole = sum([-1, 0, 1], (ahead) =>
      timetable.openMinutes(day + ahead, from - DAY_MINUTES * ahead, to - DAY_MINUTES * ahead),
    );
    const first = Math.max(0, Math.floor((from - minutes[0]) / facility.slotMinutes));
    for (let slot = first; minutes[slot] < to; slot++) {
      const end = Math.min(to, minutes[slot] + facility.slotMinutes);
      const part = timetable.openMinutes(day, Math.max(from, minutes[slot]), end);
      if (part > 0) add(slot, total, 0, part / whole);
    }
  });
}

import type { ReadingStore } from "@counterplay/assistant-store";
import { MINUTE } from "@counterplay/calendar";
import { median } from "d3-array";
import { contextBefore } from "./periods.js";

/** In minutes. A door that reports only when someone passes may rightly be quiet for long. */
const PATIENCE = { regular: 5, irregular: 15, irregularDoor: 60, beyondStep: 30, most: 90 };
const FEWEST_STEPS = 4;

/** How a sensor has been sending. Times are in milliseconds. */
export interface Rhythm {
  /** The usual time between its readings, or 0 before the second. */
  readonly step: number;
  /** Whether it sends by the clock, and not when something happens. */
  readonly isRegular: boolean;
  /** After this long without a reading it counts as silent. */
  readonly patience: number;
}

export function isDoor({ setup }: ReadingStore): boolean {
  return setup !== undefined && setup.kind !== "present";
}

export function rhythmBefore(readings: ReadingStore, instant: number): Rhythm {
  const times = contextBefore(readings, instant).map(([time]) => time);
  const steps = times.slice(1).map((time, at) => time - times[at]);
  const step = median(steps) ?? 0;
  const even = steps.filter((each) => Math.abs(each - step) <= step / 2);
  const isRegular = steps.length >= FEWEST_STEPS && even.length >= 0.75 * steps.length;
  const least = PATIENCE[isRegular ? "regular" : isDoor(readings) ? "irregularDoor" : "irregular"];
  const wanted = Math.min(3 * step, step + PATIENCE.beyondStep * MINUTE, PATIENCE.most * MINUTE);
  return { step, isRegular, patience: Math.max(least * MINUTE, wanted) };
}

export function firstTimeOf(readings: ReadingStore): number {
  return readings.memo.get("first", [], () => readings.timesFrom(0, 1)[0] ?? Number.POSITIVE_INFINITY);
}

/** Whether its silence would be a fault: it has a key at that instant, and has sent something before. */
export function isInService(readings: ReadingStore, instant: number): boolean {
  const isWithdrawn = readings.setup?.pauses.some(({ from, to }) => from <= instant && (to ?? instant + 1) > instant);
  return isWithdrawn === false && firstTimeOf(readings) <= instant;
}

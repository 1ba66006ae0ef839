import { sum } from "../../vectors.js";

/** A slot's value and what was expected of it, both measured from the floor. */
export interface Reading {
  readonly value: number;
  readonly expected: number;
  readonly usualError: number;
}

/**
 * Why a reading may be a fault. `empty`: nobody came where a crowd was expected. `stuck`: the value does not move.
 * `low`: its day is all but deserted. `high`: it is far above any before.
 */
export type Doubt = "empty" | "stuck" | "low" | "high";

/** This many equal readings in a row may come from a sensor that has stopped. */
export const STUCK_READINGS = 3;
/** They are doubted only if the forecast varied by this factor meanwhile. */
const VARIED = 1.5;
/** Chance explains readings that are off by up to this many usual errors, on average. */
const CHANCE = 2;
/** A day is deserted when it has under this share of the crowd expected. */
const DESERTED = 0.1;
/** A day is high throughout when this share of its readings are over twice what was expected. */
const THROUGHOUT = 0.75;

/** The readings, of those given in order of time, that belong to an unlikely run of equal values. */
export function unmoving(readings: readonly Reading[]): Set<Reading> {
  const runs: Reading[][] = [];
  for (const reading of readings) {
    const run = runs.at(-1);
    if (run?.[0].value === reading.value) run.push(reading);
    else runs.push([reading]);
  }
  const isUnlikely = (run: readonly Reading[]): boolean => {
    const expected = run.map((reading) => reading.expected);
    return isFarOff(run) && (run[0].value <= 0 || Math.max(...expected) > VARIED * Math.min(...expected));
  };
  return new Set(runs.filter((run) => run.length >= STUCK_READINGS && isUnlikely(run)).flat());
}

export function isDeserted(day: readonly Reading[]): boolean {
  return sum(day.map(({ value, expected }) => value - DESERTED * expected)) < 0 && isFarOff(day);
}

export function isHighThroughout(day: readonly Reading[]): boolean {
  const visited = day.filter(({ value }) => value > 0);
  return visited.filter(({ value, expected }) => value > 2 * expected).length > THROUGHOUT * visited.length;
}

function isFarOff(readings: readonly Reading[]): boolean {
  return sum(readings.map(({ value, expected, usualError }) => Math.abs(value - expected) - CHANCE * usualError)) > 0;
}

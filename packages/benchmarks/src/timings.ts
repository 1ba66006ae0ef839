import { InputError, mention, phrase } from "@counterplay/checks";
import type { Size } from "./size.js";

export interface Timing {
  readonly name: string;
  readonly size: Size;
  /** The wall time of the quickest run; `null` if the case failed with `error`. */
  readonly milliseconds: number | null;
  readonly runs: number;
  /** How many of `unit` one run gets through. */
  readonly count?: number;
  readonly unit?: string;
  readonly error?: string;
  /** From `compareTimings`: the earlier milliseconds, and how many times faster this run was. */
  readonly before?: number | null;
  readonly speedUp?: number | null;
}

export interface BenchRun {
  readonly machine: { readonly processor: string; readonly cores: number; readonly node: string };
  readonly seed: number;
  readonly timings: readonly Timing[];
}

/** Reads the timings of a run that was saved as JSON. */
export function parseBenchRun(text: string, file: string): readonly Timing[] {
  const refusal = new InputError(phrase`This is not a saved run. Make one with ${mention("save")}.`, { file });
  try {
    const { timings }: BenchRun = JSON.parse(text);
    if (timings.every(({ milliseconds }) => milliseconds === null || Number.isFinite(milliseconds))) return timings;
  } catch {
    throw refusal;
  }
  throw refusal;
}

/** Sets each timing beside the earlier one of its name and size. Both figures are `null` where there is none. */
export function compareTimings(timings: readonly Timing[], earlier: readonly Timing[]): Timing[] {
  return timings.map((timing) => {
    const before = earlier.find(({ name, size }) => name === timing.name && size === timing.size)?.milliseconds ?? null;
    return { ...timing, before, speedUp: before && timing.milliseconds && before / timing.milliseconds };
  });
}

const figure = (value: number): string => (value < 100 ? value.toPrecision(3) : value.toFixed(0));

export function benchRows(timings: readonly Timing[]): { header: string[]; rows: string[][] } {
  const isCompared = timings.some(({ before }) => before !== undefined);
  return {
    header: ["case", "size", "ms", "µs each", "of", ...(isCompared ? ["ms before", "speed-up"] : [])],
    rows: timings.map(({ name, size, milliseconds, count, unit, before, speedUp }) => [
      name,
      size,
      milliseconds === null ? "failed" : figure(milliseconds),
      milliseconds && count ? figure((1000 * milliseconds) / count) : "",
      count ? `${count} ${unit}` : "",
      ...(isCompared ? [before ? figure(before) : "", speedUp ? `${speedUp.toFixed(2)}x` : ""] : []),
    ]),
  };
}

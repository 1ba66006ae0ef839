import type { Day, Series } from "../../controller.js";
import { clamp, filled, mapped, spreadOut, sum, type Vector } from "../../vectors.js";
import { type ArchivedDay, YEAR } from "./archive.js";
import { usualWeek } from "./usual-week.js";

/** How the latest days compare with the usual week, and with the year before. */
export interface Recent {
  /** For each signal, the usual crowd in each slot. */
  readonly usual: readonly Day[];
  /** The latest day over its usual curve, near each slot. */
  readonly latest: Vector;
  /** The same for about a week: near each slot, and over whole days. */
  readonly week: Vector;
  readonly weekOverall: number;
  /** For each signal, its latest day. */
  readonly lastWeek: readonly (Day | null)[];
  /** The latest days over those a week before. */
  readonly weeklyGrowth: number;
  /** This year over the last, in the latest few days and in the latest month. */
  readonly growthLately: number;
  readonly growth: number;
}

/** Crowds, and those that they are compared with, added up by slot. */
interface Sums {
  readonly counted: number[];
  readonly usual: number[];
}

/** A day's weight beside that of the day after it: for the latest days, a few days, a week and a month. */
const LATEST_DAYS = 0.4;
const FEW_DAYS = 0.6;
const WEEK = 0.85;
const MONTH = 0.97;
const LEAST_WEIGHT = 0.03;
/** A ratio near a slot reaches over about this share of the day to each side. */
const REACH = 1 / 12;
/** This share of the day's ratio is mixed in, so that a quiet slot follows the rest of its day. */
const PADDING = 0.1;
/** Last week or last year is scaled to this one by at most this factor. */
const MOST_GROWTH = 4;
const ALIKE = 0.2;

/** Of `days`, only the latest `age` with data are like the place as it is now. */
export function recentOf(series: Series, days: readonly ArchivedDay[], age: number): Recent {
  const current = days.filter(({ crowd }) => crowd !== null).slice(-age);
  const usual = usualWeek(series, current);
  const against = (other: (index: number) => Day | null | undefined, decay: number, most = days.length): Sums => {
    const sums = { counted: filled(series.slots), usual: filled(series.slots) };
    for (let index = days.length - 1, weight = 1, count = 0; index >= 0 && weight > LEAST_WEIGHT; index--) {
      const { crowd } = days[index];
      const compared = crowd && other(index);
      if (!compared) continue;
      if (count++ === most) break;
      addPairs(sums, crowd, compared, weight);
      weight *= decay;
    }
    return sums;
  };
  const usualOn = (index: number): Day => usual[days[index].signal];
  const growth = (lag: number, decay: number): number => {
    const before = (index: number): Day | null => (index >= lag ? days[index - lag].crowd : null);
    return clamp(ratioOf(against(before, decay)), 1 / MOST_GROWTH, MOST_GROWTH);
  };
  const week = against(usualOn, WEEK, age);
  return {
    usual,
    latest: nearRatios(against(usualOn, 0)),
    week: nearRatios(week),
    weekOverall: ratioOf(week),
    lastWeek: usual.map((_, signal) => current.findLast((day) => day.signal === signal)?.crowd ?? null),
    weeklyGrowth: growth(series.signals, LATEST_DAYS),
    growthLately: growth(YEAR, FEW_DAYS),
    growth: growth(YEAR, MONTH),
  };
}

/** For each signal, whether its usual total is near that of this one, as a Tuesday's is to a Monday's. */
export function alikeTo({ usual }: Recent, signal: number): boolean[] {
  return usual.map((curve) => Math.abs(totalRatio(curve, usual[signal]) - 1) < ALIKE);
}

/** One day's total over another's, in the slots that both have. */
export function totalRatio(counted: Day, usual: Day): number {
  let [total, usualTotal] = [0, 0];
  for (let k = 0; k < counted.length; k++) {
    const value = counted[k];
    const other = usual[k];
    if (value === null || other === null) continue;
    total += value;
    usualTotal += other;
  }
  return usualTotal > 0 ? total / usualTotal : 1;
}

function addPairs(sums: Sums, counted: Day, usual: Day, weight: number): void {
  for (let k = 0; k < counted.length; k++) {
    const value = counted[k];
    const other = usual[k];
    if (value === null || other === null) continue;
    sums.counted[k] += weight * value;
    sums.usual[k] += weight * other;
  }
}

function ratioOf({ counted, usual }: Sums): number {
  return sum(usual) > 0 ? sum(counted) / sum(usual) : 1;
}

function nearRatios(sums: Sums): Vector {
  const slots = sums.usual.length;
  const decay = Math.exp(-1 / (REACH * slots));
  const [counted, usual] = [spreadOut(sums.counted, decay), spreadOut(sums.usual, decay)];
  const padding = (PADDING * sum(usual)) / slots;
  const overall = ratioOf(sums);
  return mapped(usual, (near, k) => (padding > 0 ? (counted[k] + padding * overall) / (near + padding) : 1));
}

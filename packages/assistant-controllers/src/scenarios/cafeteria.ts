import { checkKeys, checkNumber } from "@counterplay/checks";
import { integer, normal, poisson, type Rng } from "@counterplay/rng";
import type { Scenario } from "../environment.js";
import {
  AVERSIONS,
  type CafeteriaDemand,
  cafeteriaFixedPoint,
  cafeteriaResponse,
  RUSHES,
  SLOTS,
} from "./cafeteria-demand.js";
import { knowing } from "./knowing.js";

export interface CafeteriaOptions {
  /** The share of visitors who look at the forecast. The default is 0.5. */
  readonly share?: number;
}

/** One day's visitors, in lists that the next day uses again. */
interface Visitors {
  count: number;
  readonly times: number[];
  /** 0 for one who does not look at the forecast. */
  readonly aversions: number[];
}

const HISTORY_DAYS = 35;
const VISITORS = 400;
const VOLUMES = [1.1, 1.1, 1.05, 1, 0.75];
const SHIFTS = [0, 0, 0.5, 0, -1];

/**
 * About 400 visitors a day choose among 18 slots, Monday to Friday. Volume and timing drift, and both jump halfway
 * through the scored days. Its oracle publishes the fixed point of the mean response to the day's true demand.
 */
export function cafeteria(options: CafeteriaOptions = {}): Scenario {
  const { share = 0.5 } = checkKeys("cafeteria", options, ["share"]);
  checkNumber("share", share, { min: 0, max: 1 });
  return {
    series: { slots: SLOTS, signals: VOLUMES.length, floor: 0 },
    historyDays: HISTORY_DAYS,
    slotNames: Array.from({ length: SLOTS }, (_, slot) => `${11 + Math.floor(slot / 6)}:${slot % 6}0`),
    start(rng, days) {
      let day = -1;
      let logVolume = 0;
      let delay = 0;
      let demand: CafeteriaDemand;
      const visitors: Visitors = { count: 0, times: [], aversions: [] };
      return {
        nextDay() {
          const weekday = ++day % VOLUMES.length;
          const hasJumped = day >= HISTORY_DAYS + Math.floor(days / 2);
          logVolume = normal(rng, 0.99 * logVolume, 0.01);
          delay = normal(rng, 0.99 * delay, 0.03);
          demand = {
            visitors: VISITORS * Math.exp(logVolume) * VOLUMES[weekday] * (hasJumped ? 1.15 : 1),
            shift: delay + SHIFTS[weekday] + (hasJumped ? 2 : 0),
            share,
          };
          drawVisitors(rng, demand, visitors);
          return weekday;
        },
        respond(shown) {
          const arrivals: number[] = Array(SLOTS).fill(0);
          const { count, times, aversions } = visitors;
          for (let index = 0; index < count; index++) arrivals[choose(times[index], aversions[index], shown)]++;
          return arrivals;
        },
        expected: (shown) => cafeteriaResponse(demand, shown),
        oracle: () => knowing(() => cafeteriaFixedPoint(demand)),
      };
    },
  };
}

function drawVisitors(rng: Rng, demand: CafeteriaDemand, visitors: Visitors): void {
  visitors.count = poisson(rng, demand.visitors);
  for (let index = 0; index < visitors.count; index++) {
    const rush = RUSHES[rng.uniform() < RUSHES[0].weight ? 0 : 1];
    visitors.times[index] = normal(rng, demand.shift + rush.time, rush.deviation);
    const aversion = AVERSIONS[integer(rng, AVERSIONS.length)];
    visitors.aversions[index] = rng.uniform() < demand.share ? aversion : 0;
  }
}

function choose(time: number, aversion: number, shown: readonly number[] | null): number {
  if (shown === null || aversion === 0) return Math.min(SLOTS - 1, Math.max(0, Math.round(time)));
  let chosen = 0;
  let least = Infinity;
  for (let slot = 0; slot < SLOTS; slot++) {
    const cost = ((slot - time) * (slot - time)) / 2 + aversion * shown[slot];
    if (cost < least) {
      least = cost;
      chosen = slot;
    }
  }
  return chosen;
}

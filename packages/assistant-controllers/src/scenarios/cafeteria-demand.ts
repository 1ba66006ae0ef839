import { checkKeys } from "@counterplay/checks";

export const SLOTS = 18;
export const AVERSIONS = [0.02, 0.05, 0.08];

/** The early and the late rush, as normal laws of the preferred time. */
export const RUSHES = [
  { weight: 0.65, time: 6, deviation: 1.8 },
  { weight: 0.35, time: 11.5, deviation: 2.2 },
];

/** One day at the cafeteria, before its visitors are drawn. */
export interface CafeteriaDemand {
  /** The expected number of visitors. */
  readonly visitors: number;
  /** How many slots later than usual they prefer to come. */
  readonly shift: number;
  /** The share of them who look at the forecast. */
  readonly share: number;
}

// No slot is preferred by a larger share of visitors than this.
const PEAK_DENSITY = 0.16;
const TOLERANCE = 1e-4;
const MOST_STEPS = 1000;
/** Scratch space for `addArrivals`. */
const costs = new Float64Array(SLOTS);

/** E[Y]: the expected arrivals in each slot when this is shown, or nothing. */
export function cafeteriaResponse(demand: CafeteriaDemand, shown: readonly number[] | null): number[] {
  const { visitors, shift, share } = checkKeys("A cafeteria's demand", demand, ["visitors", "shift", "share"]);
  const arrivals: number[] = Array(SLOTS).fill(0);
  const looking = shown ? visitors * share : 0;
  addArrivals(arrivals, visitors - looking, shift, 0, null);
  if (!shown) return arrivals;
  for (const aversion of AVERSIONS) {
    addArrivals(arrivals, looking / AVERSIONS.length, shift, aversion, shown);
  }
  return arrivals;
}

/**
 * The forecast that equals its own expected response. A − E[Y] is the gradient of a convex function whose curvature is
 * at least 1, so the heavy-ball method finds it, where plain iteration would flap.
 */
export function cafeteriaFixedPoint(demand: CafeteriaDemand): number[] {
  const meanAversion = AVERSIONS.reduce((sum, aversion) => sum + aversion) / AVERSIONS.length;
  const root = Math.sqrt(1 + 4 * demand.share * demand.visitors * PEAK_DENSITY * meanAversion);
  const rate = 4 / (root + 1) ** 2;
  const momentum = ((root - 1) / (root + 1)) ** 2;
  const forecast = cafeteriaResponse(demand, null);
  const velocity = forecast.map(() => 0);
  for (let step = 0; step < MOST_STEPS; step++) {
    const response = cafeteriaResponse(demand, forecast);
    if (response.every((value, slot) => Math.abs(value - forecast[slot]) < TOLERANCE)) return response;
    for (let slot = 0; slot < SLOTS; slot++) {
      velocity[slot] = momentum * velocity[slot] + rate * (response[slot] - forecast[slot]);
      forecast[slot] += velocity[slot];
    }
  }
  throw new Error(`No self-fulfilling forecast was found for ${demand.visitors} visitors.`);
}

/** Each slot is best for one interval of preferred times, perhaps an empty one. This walks through them in order. */
function addArrivals(
  arrivals: number[],
  visitors: number,
  shift: number,
  aversion: number,
  shown: readonly number[] | null,
): void {
  if (visitors === 0) return;
  for (let slot = 0; slot < SLOTS; slot++) costs[slot] = (slot * slot) / 2 + (shown ? aversion * shown[slot] : 0);
  let placed = 0;
  for (let slot = 0; slot < SLOTS - 1; ) {
    let next = slot + 1;
    let boundary = Infinity;
    for (let later = slot + 1; later < SLOTS; later++) {
      const indifferentAt = (costs[later] - costs[slot]) / (later - slot);
      if (indifferentAt < boundary) {
        boundary = indifferentAt;
        next = later;
      }
    }
    let earlier = 0;
    for (let rush = 0; rush < RUSHES.length; rush++) {
      const { weight, time, deviation } = RUSHES[rush];
      earlier += weight * normalCdf((boundary - shift - time) / deviation);
    }
    arrivals[slot] += visitors * Math.max(0, earlier - placed);
    placed = earlier;
    slot = next;
  }
  arrivals[SLOTS - 1] += visitors * (1 - placed);
}

/** Abramowitz and Stegun 26.2.17, within 7.5e-8. */
function normalCdf(x: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(x));
  const series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
  const tail = (Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI)) * series;
  return x < 0 ? tail : 1 - tail;
}

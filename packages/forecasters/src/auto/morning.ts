import type { Day } from "../controller.js";
import { clamp, filled, mapped, orElse, sum, type Vector } from "../vectors.js";
import type { Occasion } from "./corrections/holidays.js";
import type { Revision } from "./corrections/revision.js";
import type { Curves } from "./corrections/so-far.js";
import type { Plan } from "./filters/learner.js";
import type { Reach } from "./filters/ranges.js";

/** A half-finished slot's reading counts by this power of the share that has passed. */
const PARTIAL_WEIGHT = 0.25;
const FAIR_SHARE = 0.25;

/** A crowd above the floor, with its range. */
export interface Estimate {
  readonly crowd: Vector;
  readonly reach: Reach;
}

/** A day's forecast before any of its readings. */
export interface Morning extends Estimate {
  readonly plan: Plan;
  /** The crowd if the day were no holiday, and open, with usual inputs. */
  readonly ordinary: Vector;
  readonly occasion?: Occasion;
  readonly factors: Vector;
  readonly openness: Vector;
}

/** What the revisions of a day have in common. */
export interface Groundwork {
  readonly curves: Curves;
  readonly reaches: readonly Reach[];
}

/** Whether a fair part of the ordinary crowd has come in a busy slot that was taken to be closed. */
export function hasReopened({ openness, ordinary }: Morning, readings: Day): boolean {
  const least = (FAIR_SHARE * sum(ordinary)) / ordinary.length;
  return openness.some((open, k) => open < 1 && ordinary[k] > least && (readings[k] ?? 0) > FAIR_SHARE * ordinary[k]);
}

/** The morning's forecast, revised. A slot that has been read shows its reading, and a gap the morning's forecast. */
export function revised(
  morning: Morning,
  revision: Revision,
  { curves, reaches }: Groundwork,
  given: Day,
  elapsed: number,
): Estimate {
  const { crowd: before, openness, plan } = morning;
  const last = given.findLastIndex((value) => value !== null);
  if (last < 0) return morning;
  const after = (readings: Day): number[] => {
    const changes = curves.mean > 0 ? plan.response.settled(revision.changes(curves, readings)) : filled(before.length);
    return mapped(
      before,
      (value, k) => readings[k] ?? (k < last ? value : Math.max(0, value + openness[k] * changes[k])),
    );
  };
  const passed = clamp(elapsed, 0, 1);
  const crowd = after(
    passed < 1 ? given.with(last, finished(after(given.with(last, null)), given, last, passed)) : given,
  );
  const [below, above] = [filled(before.length), filled(before.length)];
  for (let k = 0; k < before.length; k++) {
    if (k > last) {
      below[k] = openness[k] * revision.reachAt(reaches, "below", k, k - last);
      above[k] = openness[k] * revision.reachAt(reaches, "above", k, k - last);
    } else if (given[k] === null || (k === last && passed < 1)) {
      const [reach, share] = k === last ? [reaches[0] ?? morning.reach, Math.sqrt(1 - passed)] : [morning.reach, 1];
      below[k] = share * reach.below[k];
      above[k] = share * reach.above[k];
    }
  }
  return { crowd, reach: { below, above } };
}

/** A half-finished slot's value at its end. Its reading is compared with what the curve's slope says of that part. */
function finished(expected: Vector, readings: Day, slot: number, passed: number): number {
  const [earlier, later] = [Math.max(slot - 1, 0), Math.min(slot + 1, expected.length - 1)];
  const slope = later > earlier ? (expected[later] - expected[earlier]) / (later - earlier) : 0;
  const soFar = Math.max(0, expected[slot] - (slope * (1 - passed)) / 2);
  return Math.max(0, expected[slot] + passed ** PARTIAL_WEIGHT * ((readings[slot] as number) - soFar));
}

/** The forecast that would have come true, given the surprises in demand. */
export function hindsight({ response }: Plan, forecast: Vector, surprises: Day): Day {
  const changes = response.settled(orElse(surprises, filled(forecast.length)));
  return surprises.map((surprise, k) => (surprise === null ? null : Math.max(0, forecast[k] + changes[k])));
}

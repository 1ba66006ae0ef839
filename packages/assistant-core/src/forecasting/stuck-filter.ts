import type { Day, DayContext } from "@counterplay/assistant-controllers";
import type { SlottedDay } from "@counterplay/assistant-facility";
import { addSlot, hasPaused, type Streaks, startStreaks, stuckStreak } from "./streaks.js";

/** Until the count has changed this often, a steady one is all that there is to go by. */
const FEWEST_CHANGES = 10;

/** A day as a controller learns it. */
export interface TrainingDay {
  readonly day: number;
  readonly shown: Day | null;
  readonly outcome: (number | null)[];
  readonly context: DayContext;
}

/** Keeps a stuck sensor's counts from a controller. It is plain data, so that it can go into a checkpoint. */
export interface StuckFilter {
  readonly streaks: Streaks;
  /** Days that end in a streak which may yet turn out to be a fault, and so cannot be learned for good. */
  readonly held: TrainingDay[];
}

export function startStuckFilter(slotMinutes: number): StuckFilter {
  return { streaks: startStreaks(slotMinutes), held: [] };
}

/** Takes the next day, and returns the days that are now settled, with any flagged streak missing from its start. */
export function addDay(
  { streaks, held }: StuckFilter,
  day: number,
  { open, shown, outcome, revised }: SlottedDay,
  context: DayContext,
): TrainingDay[] {
  held.push({ day, shown, outcome: [...outcome], context: { ...context, ...(revised && { revised }) } });
  let erased = 0;
  outcome.forEach((count, slot) => {
    if (!open[slot]) return;
    addSlot(streaks, day, count);
    if (count === null) return;
    const stuck = streaks.changes >= FEWEST_CHANGES ? stuckStreak(streaks) : undefined;
    if (stuck) erase(held, slot, stuck.length - erased);
    erased = stuck?.length ?? 0;
  });
  const { steady } = streaks;
  // Nearly every day ends in a streak of one slot, which is not worth waiting for unless it is a zero.
  const isInDoubt = steady && (steady.length > 1 || steady.value === 0) && !hasPaused(streaks) && !stuckStreak(streaks);
  return held.splice(0, isInDoubt ? held.filter((each) => each.day < steady.day).length : held.length);
}

/** Makes the latest counts missing, going back from a slot of the last day, but not past the start of their streak. */
function erase(held: readonly TrainingDay[], lastSlot: number, count: number): void {
  let left = count;
  for (let at = held.length - 1; at >= 0; at--) {
    const { outcome } = held[at];
    for (let slot = at === held.length - 1 ? lastSlot : outcome.length - 1; slot >= 0 && left > 0; slot--) {
      if (outcome[slot] === null) continue;
      outcome[slot] = null;
      left--;
    }
  }
}

import type { Day } from "@counterplay/assistant-controllers";
import { addSlot, hasPaused, type Spells, startSpells, stuckSpell } from "./spells.js";
import type { SlottedDay } from "./types.js";

/** Until the count has changed this often, a steady one is all that there is to go by. */
const FEWEST_CHANGES = 10;

/** A day as a controller learns it. */
export interface Lesson {
  readonly day: number;
  readonly shown: Day | null;
  readonly outcome: (number | null)[];
}

/** Keeps a stuck sensor's counts from a controller. It is plain data, so that it can go into a checkpoint. */
export interface Lessons {
  readonly spells: Spells;
  /** Days that end in a spell which may yet turn out to be a fault, and so cannot be learned for good. */
  readonly held: Lesson[];
}

export function startLessons(slotMinutes: number): Lessons {
  return { spells: startSpells(slotMinutes), held: [] };
}

/** Takes the next day, and returns the days that are now settled, with any flagged spell missing from its start. */
export function addDay({ spells, held }: Lessons, day: number, { open, shown, outcome }: SlottedDay): Lesson[] {
  held.push({ day, shown, outcome: [...outcome] });
  let erased = 0;
  outcome.forEach((count, slot) => {
    if (!open[slot]) return;
    addSlot(spells, day, count);
    if (count === null) return;
    const stuck = spells.changes >= FEWEST_CHANGES ? stuckSpell(spells) : undefined;
    if (stuck) erase(held, slot, stuck.length - erased);
    erased = stuck?.length ?? 0;
  });
  const { steady } = spells;
  // Nearly every day ends in a spell of one slot, which is not worth waiting for unless it is a zero.
  const isInDoubt = steady && (steady.length > 1 || steady.value === 0) && !hasPaused(spells) && !stuckSpell(spells);
  return held.splice(0, isInDoubt ? held.filter((lesson) => lesson.day < steady.day).length : held.length);
}

/** Makes the latest counts missing, going back from a slot of the last day, but not past the start of their spell. */
function erase(held: readonly Lesson[], lastSlot: number, count: number): void {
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

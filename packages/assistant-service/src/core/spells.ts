/** What is usual for a place comes from this many days. */
export const WINDOW_DAYS = 56;
/** With this much history, the two longest earlier spells may have been faults, and do not count as usual. */
const SETTLED_DAYS = 21;
const FAULTS_ALLOWED_FOR = 2;
/** A new place may simply be empty, so zeros say nothing until this many days are known. */
const FIRST_WEEK = 7;
const PAUSE_MINUTES = 60;
const SHORTEST = { silent: { minutes: 60, slots: 2 }, stuck: { minutes: 120, slots: 4 } };

/** Open slots in a row with one value, from `day` on. Null is silence. */
export interface Spell {
  readonly day: number;
  readonly value: number | null;
  length: number;
}

type Kind = "silence" | "zeros" | "other";

/** Plain data, so that it can go into a checkpoint. */
export interface Spells {
  readonly slotMinutes: number;
  firstDay?: number;
  lastDay?: number;
  /** The latest spell of one count. Short pauses do not end it, since a frozen sensor goes on sending. */
  steady?: Spell;
  /** The silence since then, if any. */
  silence?: Spell;
  /** How many spells of one count have ended. */
  changes: number;
  /** The ended spells that may yet be among the longest of a window, the longest first. */
  readonly earlier: Record<Kind, Spell[]>;
}

export function startSpells(slotMinutes: number): Spells {
  return { slotMinutes, changes: 0, earlier: { silence: [], zeros: [], other: [] } };
}

/** Takes the next open slot. */
export function addSlot(spells: Spells, day: number, count: number | null): void {
  spells.firstDay ??= day;
  spells.lastDay = day;
  const { steady, silence } = spells;
  const canGoOn = !hasPaused(spells);
  if (count === null) {
    spells.silence ??= { day, value: null, length: 0 };
    spells.silence.length++;
    return;
  }
  if (silence) remember(spells, silence);
  spells.silence = undefined;
  // The mean of equal readings can differ in its last digits with their number.
  if (steady && canGoOn && Math.abs(count - (steady.value as number)) <= 1e-12 * count) {
    steady.length++;
    return;
  }
  if (steady) {
    remember(spells, steady);
    spells.changes++;
  }
  spells.steady = { day, value: count, length: 1 };
}

/** A pause ends a spell of one count, since a sensor that pauses between equal counts is reporting rare visitors. */
export function hasPaused({ silence, slotMinutes }: Spells): boolean {
  return silence !== undefined && silence.length * slotMinutes >= PAUSE_MINUTES;
}

/** The present silence, if it has lasted over twice as long as is usual for the place. */
export function silentSpell(spells: Spells): Spell | undefined {
  return spells.silence && isUnusual(spells, spells.silence, "silent") ? spells.silence : undefined;
}

/** The same for the latest spell of one count. */
export function stuckSpell(spells: Spells): Spell | undefined {
  const { steady, firstDay = 0, lastDay = 0 } = spells;
  if (!steady || (steady.value === 0 && lastDay - firstDay < FIRST_WEEK)) return undefined;
  return isUnusual(spells, steady, "stuck") ? steady : undefined;
}

function kindOf({ value }: Spell): Kind {
  return value === null ? "silence" : value === 0 ? "zeros" : "other";
}

/** A spell is forgotten once enough later ones are as long, or it has left the window. */
function remember({ earlier }: Spells, spell: Spell): void {
  const kept = earlier[kindOf(spell)];
  let sameDay = 0;
  for (const other of kept) if (other.day === spell.day && other.length >= spell.length) sameDay++;
  if (sameDay > FAULTS_ALLOWED_FOR) return;
  const place = kept.findIndex(({ length }) => length <= spell.length);
  kept.splice(place < 0 ? kept.length : place, 0, spell);
  for (let at = kept.length - 1; at >= 0; at--) {
    let rivals = 0;
    for (let longer = 0; longer < at; longer++) if (kept[longer].day >= kept[at].day) rivals++;
    if (rivals > FAULTS_ALLOWED_FOR || kept[at].day <= spell.day - WINDOW_DAYS) kept.splice(at, 1);
  }
}

/** Compares a spell with those of its kind in the days before it. */
function isUnusual({ slotMinutes, firstDay = 0, earlier }: Spells, spell: Spell, flag: keyof typeof SHORTEST): boolean {
  const fewest = Math.max(SHORTEST[flag].slots, SHORTEST[flag].minutes / slotMinutes);
  if (spell.length < fewest) return false;
  const recent = earlier[kindOf(spell)].filter(({ day }) => day > spell.day - WINDOW_DAYS);
  const usual = recent[spell.day - firstDay >= SETTLED_DAYS ? FAULTS_ALLOWED_FOR : 0]?.length ?? 0;
  return spell.length >= fewest + 2 * usual;
}

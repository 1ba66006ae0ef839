/** What is usual for a place comes from this many days. */
export const WINDOW_DAYS = 56;
/** With this much history, the two longest earlier streaks may have been faults, and do not count as usual. */
const SETTLED_DAYS = 21;
const FAULTS_ALLOWED_FOR = 2;
/** A new place may simply be empty, so zeros say nothing until this many days are known. */
const FIRST_WEEK = 7;
const PAUSE_MINUTES = 60;
const SHORTEST = { silent: { minutes: 60, slots: 2 }, stuck: { minutes: 120, slots: 4 } };

/** Open slots in a row with one value, from `day` on. Null is silence. */
export interface Streak {
  readonly day: number;
  readonly value: number | null;
  length: number;
}

type Kind = "silence" | "zeros" | "other";

/** Plain data, so that it can go into a checkpoint. */
export interface Streaks {
  readonly slotMinutes: number;
  firstDay?: number;
  lastDay?: number;
  /** The latest streak of one count. Short pauses do not end it, since a frozen sensor goes on sending. */
  steady?: Streak;
  /** The silence since then, if any. */
  silence?: Streak;
  /** How many streaks of one count have ended. */
  changes: number;
  /** The ended streaks that may yet be among the longest of a window, the longest first. */
  readonly earlier: Record<Kind, Streak[]>;
}

export function startStreaks(slotMinutes: number): Streaks {
  return { slotMinutes, changes: 0, earlier: { silence: [], zeros: [], other: [] } };
}

/** Takes the next open slot. */
export function addSlot(streaks: Streaks, day: number, count: number | null): void {
  streaks.firstDay ??= day;
  streaks.lastDay = day;
  const { steady, silence } = streaks;
  const canGoOn = !hasPaused(streaks);
  if (count === null) {
    streaks.silence ??= { day, value: null, length: 0 };
    streaks.silence.length++;
    return;
  }
  if (silence) remember(streaks, silence);
  streaks.silence = undefined;
  // The mean of equal readings can differ in its last digits with their number.
  if (steady && canGoOn && Math.abs(count - (steady.value as number)) <= 1e-12 * count) {
    steady.length++;
    return;
  }
  if (steady) {
    remember(streaks, steady);
    streaks.changes++;
  }
  streaks.steady = { day, value: count, length: 1 };
}

/** A pause ends a streak of one count, since a sensor that pauses between equal counts is reporting rare visitors. */
export function hasPaused({ silence, slotMinutes }: Streaks): boolean {
  return silence !== undefined && silence.length * slotMinutes >= PAUSE_MINUTES;
}

/** The present silence, if it has lasted over twice as long as is usual for the place. */
export function silentStreak(streaks: Streaks): Streak | undefined {
  return streaks.silence && isUnusual(streaks, streaks.silence, "silent") ? streaks.silence : undefined;
}

/** The same for the latest streak of one count. */
export function stuckStreak(streaks: Streaks): Streak | undefined {
  const { steady, firstDay = 0, lastDay = 0 } = streaks;
  if (!steady || (steady.value === 0 && lastDay - firstDay < FIRST_WEEK)) return undefined;
  return isUnusual(streaks, steady, "stuck") ? steady : undefined;
}

function kindOf({ value }: Streak): Kind {
  return value === null ? "silence" : value === 0 ? "zeros" : "other";
}

/** A streak is forgotten once enough later ones are as long, or it has left the window. */
function remember({ earlier }: Streaks, streak: Streak): void {
  const kept = earlier[kindOf(streak)];
  let sameDay = 0;
  for (const other of kept) if (other.day === streak.day && other.length >= streak.length) sameDay++;
  if (sameDay > FAULTS_ALLOWED_FOR) return;
  const place = kept.findIndex(({ length }) => length <= streak.length);
  kept.splice(place < 0 ? kept.length : place, 0, streak);
  for (let at = kept.length - 1; at >= 0; at--) {
    let rivals = 0;
    for (let longer = 0; longer < at; longer++) if (kept[longer].day >= kept[at].day) rivals++;
    if (rivals > FAULTS_ALLOWED_FOR || kept[at].day <= streak.day - WINDOW_DAYS) kept.splice(at, 1);
  }
}

/** Compares a streak with those of its kind in the days before it. */
function isUnusual(
  { slotMinutes, firstDay = 0, earlier }: Streaks,
  streak: Streak,
  flag: keyof typeof SHORTEST,
): boolean {
  const fewest = Math.max(SHORTEST[flag].slots, SHORTEST[flag].minutes / slotMinutes);
  if (streak.length < fewest) return false;
  const recent = earlier[kindOf(streak)].filter(({ day }) => day > streak.day - WINDOW_DAYS);
  const usual = recent[streak.day - firstDay >= SETTLED_DAYS ? FAULTS_ALLOWED_FOR : 0]?.length ?? 0;
  return streak.length >= fewest + 2 * usual;
}

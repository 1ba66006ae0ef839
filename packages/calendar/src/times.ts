export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const DAY_MINUTES = 1440;

/** The day on which a time falls. */
export function dayAt(time: number): number {
  return Math.floor(time / DAY);
}

/** Milliseconds since midnight. */
export function timeOfDay(time: number): number {
  return time - dayAt(time) * DAY;
}

/** The time of day as HH:MM. */
export function clockOf(time: number): string {
  return new Date(time).toISOString().slice(11, 16);
}

/** Minutes since midnight, for an HH:MM that is known to be sound. */
export function minutesOf(clock: string): number {
  return 60 * Number(clock.slice(0, 2)) + Number(clock.slice(3));
}

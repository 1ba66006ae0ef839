import type { Horizon } from "@counterplay/assistant-controllers";
import { DAY_MINUTES, minutesOf } from "@counterplay/calendar";
import { plural } from "@counterplay/charts";
import { InputError, mention, phrase, quote } from "@counterplay/checks";
import type { Counts } from "@counterplay/counts";

const UNITS = [
  { letter: "d", word: "day", minutes: DAY_MINUTES },
  { letter: "h", word: "hour", minutes: 60 },
  { letter: "m", word: "minute", minutes: 1 },
];
const MOST_DAYS = 28;
const COMPARED = ["1h", "3h", "1d", "7d", "28d"];

/** The minutes in a time such as `30m`, `3h` or `7d`. */
export function minutesAhead(ahead: string): number {
  const [, amount, letter] = /^(\d+(?:\.\d+)?) ?([mhd])$/.exec(String(ahead).trim().toLowerCase()) ?? [];
  const minutes = Number(amount) * (UNITS.find((unit) => unit.letter === letter)?.minutes ?? Number.NaN);
  const isSound = minutes < DAY_MINUTES ? Number.isInteger(minutes) : minutes % DAY_MINUTES === 0;
  if (isSound && minutes > 0 && minutes <= MOST_DAYS * DAY_MINUTES) return minutes;
  const form = `must be under a day, as 30m or 3h, or whole days up to ${MOST_DAYS}, as 7d`;
  throw new InputError(phrase`${mention("ahead")} ${form}, not ${quote(ahead)}.`, {
    code: "bad-value",
    option: "ahead",
  });
}

/** Such a time in its largest whole unit: as it is typed, and in words. */
export function namesOf(minutes: number): { short: string; long: string } {
  const { letter, word, minutes: size } = UNITS.find((unit) => minutes % unit.minutes === 0) as (typeof UNITS)[number];
  return { short: `${minutes / size}${letter}`, long: plural(minutes / size, word) };
}

export function horizonOf(minutes: number, { slotStarts }: Counts): Horizon {
  return minutes < DAY_MINUTES ? { minutes, starts: slotStarts.map(minutesOf) } : { days: minutes / DAY_MINUTES };
}

/** The times ahead that a report compares. Those within the day need two slots that far apart. */
export function comparedAhead(asked: number, { slotStarts }: Counts): number[] {
  const span = minutesOf(slotStarts[slotStarts.length - 1]) - minutesOf(slotStarts[0]);
  const usual = COMPARED.map(minutesAhead).filter((minutes) => minutes >= DAY_MINUTES || minutes <= span);
  return [...new Set([asked, ...usual])].sort((a, b) => a - b);
}

import { DAY, HOUR, MINUTE } from "@counterplay/calendar";

export interface Clock {
  /** Milliseconds since midnight. 24:00 is a whole day. */
  readonly time: number;
  /** Minutes ahead of UTC, or NaN if none is written. */
  readonly offset: number;
}

const CLOCK =
  /^(\d\d?)(?:[:.h](\d\d)(?:[:.](\d\d)([.,]\d+)?)?|(\d\d)(\d\d)?(\.\d+)?)?\s*(?:([ap])\.?\s?m\.?|h|uhr)?\s*(z|utc|gmt)?(?:([+−-])(\d\d?):?(\d\d)?)?(?:\s?(?:\[[\w/+-]+\]|\(.+\)|[a-z]+\/[a-z_/]+|utc|[a-z]{1,2}[sd]?t))?$/i;
const PLAIN = /[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|[+-](?:0\d|1[0-3]):[0-5]\d)?$/y;
const ZERO = 48;
// "10-2024" is a week or a month.
const RANGE = /^(?!\d\d?-\d{4}$)(\d[\d:.h]*\s*(?:[ap]m)?)\s*(?:[-–]|to|bis)\s*(\d[\d:.h]*\s*(?:([ap]m)|uhr)?)$/i;

/** Reads `8:30`, `08:30:15.5+02:00`, `8 PM`, `8h30`, `0830` and the like. */
export function parseClock(text: string): Clock | undefined {
  const match = text.length > 80 ? null : CLOCK.exec(text);
  if (!match) return undefined;
  const half = match[8];
  let hour = Number(match[1]);
  const minute = Number(match[2] ?? match[5] ?? 0);
  const second = Number(match[3] ?? match[6] ?? 0);
  const fraction = match[4] ?? match[7];
  if (half !== undefined && hour <= 12) hour = (hour % 12) + (half === "p" || half === "P" ? 12 : 0);
  const milliseconds = fraction === undefined ? 0 : Math.floor(Number(`0.${fraction.slice(1, 4)}1`) * 1000);
  const time = hour * HOUR + minute * MINUTE + second * 1000 + milliseconds;
  const ahead = Number(match[11] ?? 0) * 60 + Number(match[12] ?? 0);
  if (minute > 59 || second > 60 || time > DAY || ahead > 14 * 60) return undefined;
  if (match[10] === undefined) return { time, offset: match[9] === undefined ? Number.NaN : 0 };
  return { time, offset: match[10] === "+" ? ahead : 0 - ahead };
}

/** A quick way through ` 08:30:15`, `T08:30:15.123Z` and their kin at the end of a cell. Undefined for all else. */
export function plainClock(cell: string, from: number): Clock | undefined {
  PLAIN.lastIndex = from;
  if (!PLAIN.test(cell)) return undefined;
  const pair = (at: number): number => 10 * cell.charCodeAt(at) + cell.charCodeAt(at + 1) - 11 * ZERO;
  let time = pair(from + 1) * HOUR + pair(from + 4) * MINUTE + pair(from + 7) * 1000;
  let at = from + 9;
  if (cell[at] === ".") {
    for (let worth = 100; isDigit(cell, ++at); worth = Math.floor(worth / 10))
      time += worth * (cell.charCodeAt(at) - ZERO);
  }
  if (cell.length - at < 2) return { time, offset: at === cell.length ? Number.NaN : 0 };
  const ahead = 60 * pair(at + 1) + pair(at + 4);
  return { time, offset: cell[at] === "+" ? ahead : 0 - ahead };
}

export function isDigit(text: string, at: number): boolean {
  return at < text.length && text.charCodeAt(at) >= ZERO && text.charCodeAt(at) <= ZERO + 9;
}

/** As `parseClock`, but `08:00-09:00` is a period, which stands for its start, and not a time with an offset. */
export function parsePeriod(text: string): Clock | undefined {
  const [, from, to, half] = (text.length > 80 ? null : RANGE.exec(text)) ?? [];
  if (from === undefined) return parseClock(text);
  const [start, end] = [parseClock(from), parseClock(to)];
  if (!start || !end) return undefined;
  if (half === undefined || /m$/i.test(from)) return start;
  // In "11-1pm" and "1-2pm" the start is the last such hour before the end.
  const length = (end.time - start.time + DAY) % (DAY / 2);
  return { time: (end.time - length + DAY) % DAY, offset: Number.NaN };
}

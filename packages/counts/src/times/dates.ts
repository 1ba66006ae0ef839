import { dayFromParts } from "@counterplay/calendar";

/** A date as days since 1970 under each order of its parts, with NaN where that order gives no date. */
export interface WrittenDate {
  readonly text: string;
  readonly dmy: number;
  readonly mdy: number;
  readonly ymd: number;
}

const WEEKDAY = String.raw`(?:\p{L}{2,13}\.?,?\s+)??`;
const ORDINAL = "(?:st|nd|rd|th|er)?";
const YEAR = String.raw`(\d{4}|\d\d(?!:))(?!\d)`;
const IN_FIGURES = new RegExp(
  String.raw`^${WEEKDAY}(\d{1,4})([-/.年])\s?(\d\d?)(?:\2|月)\s?(\d{4}|\d\d?)日?(?![\d:])`,
  "u",
);
const COMPACT = /^((?:19|20)\d\d)([01]\d)([0-3]\d)(?=[T _-]\d)/;
const DAY_THEN_MONTH = new RegExp(
  String.raw`^${WEEKDAY}(\d\d?|\d{4})${ORDINAL}\.?[-/\s]?(?:de |of )?(\p{L}{3,10})\.?,?[-/\s]?(?:de )?${YEAR}`,
  "u",
);
const MONTH_THEN_DAY = new RegExp(
  String.raw`^${WEEKDAY}(\p{L}{3,10})\.?[-/\s](\d\d?)${ORDINAL}(?:,\s?|[-/\s])${YEAR}`,
  "u",
);
const LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl"];
const monthNames = new Map<string, string[]>();

/** The date at the start of a cell. Its `text` is the part of the cell that it takes up. */
export function parseDate(cell: string): WrittenDate | undefined {
  const figures = IN_FIGURES.exec(cell);
  if (figures) {
    const [text, first, , second, third] = figures;
    if (first.length === 4) return certainDate(text, dayNumber(first, second, third));
    const ymd = dayNumber(first, second, third);
    return { text, dmy: dayNumber(third, second, first), mdy: dayNumber(third, first, second), ymd };
  }
  const compact = COMPACT.exec(cell);
  if (compact) return certainDate(compact[0], dayNumber(compact[1], compact[2], compact[3]));
  const dayFirst = DAY_THEN_MONTH.exec(cell);
  const monthFirst = MONTH_THEN_DAY.exec(cell);
  const [text, day, name, year] = dayFirst ?? [0, 2, 1, 3].map((group) => monthFirst?.[group] ?? "");
  const month = text ? monthNumber(name) : 0;
  if (month === 0) return undefined;
  return certainDate(text, day.length === 4 ? dayNumber(day, month, year) : dayNumber(year, month, day));
}

export function certainDate(text: string, day: number): WrittenDate {
  return { text, dmy: day, mdy: day, ymd: day };
}

/** Days since 1970, or NaN if there is no such date. */
export function dayNumber(year: string, month: string | number, day: string): number {
  if (year.length !== 2 && year.length !== 4) return Number.NaN;
  const century = year.length === 4 ? 0 : Number(year) < 70 ? 2000 : 1900;
  return dayFromParts(century + Number(year), Number(month), Number(day));
}

/** From 1, for a month's name or the start of it. 0 for any other word. */
export function monthNumber(word: string): number {
  const start = word.toLowerCase().replace("mrz", "mär").replace("mrt", "maa");
  for (const language of LANGUAGES) {
    const month = monthsIn(language).findIndex((name) => name.startsWith(start));
    if (month >= 0) return month + 1;
  }
  return 0;
}

function monthsIn(language: string): string[] {
  let names = monthNames.get(language);
  if (!names) {
    const format = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
    names = Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2000, month)).toLowerCase());
    monthNames.set(language, names);
  }
  return names;
}

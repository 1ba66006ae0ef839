/** What the assistant accepts. Anything beyond is refused with an `InputError`. */
export const LIMITS = {
  facilities: 200,
  /** Sensors of one facility. */
  sensors: 100,
  /** Slots in a day, from the earliest opening to the latest closing of the week. */
  slots: 288,
  idLength: 64,
  nameLength: 200,
  reasonLength: 500,
  closedDates: 5000,
  /** Each of closed ranges, kinds of day, and dates with hours of their own. */
  calendarEntries: 1000,
  breaks: 10,
  /** Names of inputs on one day. */
  inputs: 20,
  outlookDays: 14,
  undoableImports: 20,
  /** A file of counts. An export may be larger, and is read in parts. */
  fileBytes: 64 * 2 ** 20,
  /** Rows in one call of `addReadings`, and in one answer of `readings`. */
  rows: 100_000,
  /** Days in one answer of `days`. */
  days: 3700,
  trialWeeks: 104,
  /** Controllers take a longer run of days without readings to be this long, so a stray date costs little. */
  gapDays: 731,
  /** How far a count may be ahead of the clock. A wrong zone explains up to 26 hours. */
  daysAhead: 2,
  /** The largest reading or override. */
  value: 1e9,
  firstDate: "1990-01-01",
  lastDate: "2099-12-31",
} as const;

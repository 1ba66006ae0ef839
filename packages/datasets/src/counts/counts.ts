import type { Phrase } from "@counterplay/checks";

/** One calendar day of a facility. Null is missing, which is never the same as 0. */
export interface CountDay {
  /** As YYYY-MM-DD. */
  readonly date: string;
  /** Monday is 0. */
  readonly weekday: number;
  readonly values: readonly (number | null)[];
  /** The forecast that was public, or null if there was none. */
  readonly shown: readonly (number | null)[] | null;
}

/** A facility's history in slots. */
export interface Counts {
  /** Where the counts came from, for people to read. */
  readonly name: string;
  /** True for generated counts, which must be shown as such. */
  readonly synthetic: boolean;
  /** As HH:MM, for each slot of the day in which there was ever a reading. */
  readonly slotStarts: readonly string[];
  /** Every calendar day from the first reading to the last, those without readings too. */
  readonly days: readonly CountDay[];
  /** Rows with a count, repeats included. */
  readonly readings: number;
  /** Rows whose count was blank, negative or not a number. */
  readonly skipped: number;
  /** What the user should know about how the file was read, a sentence each. */
  readonly notes: readonly string[];
  /** The same notes, for a front end that has its own names for the options. */
  readonly notePhrases?: readonly Phrase[];
}

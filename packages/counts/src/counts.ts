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
  /** The name of the public holiday, if it is one. */
  readonly holiday?: string;
  /** The user's own kind of day, such as term or exams. */
  readonly kind?: string;
  /** Numbers that are known ahead, by name, with a value for each slot. */
  readonly inputs?: Readonly<Record<string, readonly (number | null)[]>>;
}

/** What is known of a day that has no readings yet. */
export type ComingDay = Omit<CountDay, "values" | "shown">;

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
  /** The 28 days after the last reading. Absent unless holidays, kinds of day or inputs were asked for. */
  readonly coming?: readonly ComingDay[];
  /** If read with `now`: that time, and the share of the last slot that its readings cover. A sum is scaled to the whole. */
  readonly until?: { readonly now: string; readonly elapsed: number };
  /** Rows with a count, repeats included. */
  readonly readings: number;
  /** Rows whose count was blank, negative or not a number. */
  readonly skipped: number;
  /** What the user should know about how the file was read, a sentence each. */
  readonly notes: readonly string[];
  /** The same notes, for a front end that has its own names for the options. */
  readonly notePhrases?: readonly Phrase[];
}

import type { Counts } from "@counterplay/counts";

export interface DayCurve {
  readonly date: string;
  readonly weekday: string;
  readonly holiday?: string;
  readonly kind?: string;
  /** The open slots, each with its 80% range. */
  readonly slots: readonly {
    readonly start: string;
    readonly forecast: number;
    readonly low: number;
    readonly high: number;
  }[];
  /** The starts of the slots in which the place is evidently closed, since its counts there are zero. */
  readonly closed: readonly string[];
  /** The starts of the slots that have too few readings for a forecast. The place may well be open then. */
  readonly unrecorded: readonly string[];
}

export interface DayForecast extends DayCurve {
  readonly controller: string;
  /** The time from which the rest of the day was forecast, as HH:MM. */
  readonly now?: string;
  /** If several days were asked for: all of them, this one first. */
  readonly days?: readonly DayCurve[];
  /** The part of the history that was used. */
  readonly data: Pick<Counts, "name" | "synthetic"> & { readonly firstDay: string; readonly lastDay: string };
  readonly findings: readonly string[];
  readonly warnings: readonly string[];
}

import type { Database } from "./database.js";
import { DayNoteStore } from "./day-notes.js";

/** A number for each day that is slow to work out. They are a cache: any may go, and no result changes. */
export class DayFigures {
  private readonly saved: DayNoteStore<number>;
  private readonly unsaved = new Map<number, number>();
  private latest?: { readonly day: number; readonly figure: number };

  constructor(
    private readonly db: Database,
    facility: string,
    kind: string,
    private readonly compute: (day: number) => number,
  ) {
    this.saved = new DayNoteStore(db, facility, kind);
  }

  /** It writes nothing. */
  get(day: number): number {
    if (this.latest?.day === day) return this.latest.figure;
    const known = this.unsaved.get(day) ?? this.saved.get(day);
    const figure = known ?? this.compute(day);
    if (known === undefined) this.unsaved.set(day, figure);
    this.latest = { day, figure };
    return figure;
  }

  save(): void {
    if (this.unsaved.size === 0) return;
    const write = (): void => {
      for (const [day, figure] of this.unsaved) this.saved.set(day, figure);
    };
    this.db.unsynced(() => this.db.transaction(write));
    this.unsaved.clear();
  }

  /** Belongs in the transaction that changes the day. */
  forgetFrom(first: number): void {
    this.saved.dropFrom(first);
    for (const day of this.unsaved.keys()) if (day >= first) this.unsaved.delete(day);
    if (this.latest && this.latest.day >= first) this.latest = undefined;
  }
}

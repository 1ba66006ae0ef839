import type { ControllerCatalogue } from "@counterplay/assistant-controllers";
import { dayOf } from "@counterplay/calendar";
import type { Facility, Trial } from "../facility/records.js";
import type { History } from "../history/history.js";
import { usualPeak } from "../history/usual-peak.js";
import { loadController } from "./controllers.js";
import { Trainer } from "./trainer.js";
import { trialController } from "./trials.js";

/** Background learning waits this long, in case more writes or forecasts follow. */
const PAUSE_MILLISECONDS = 250;

/** One facility at work: its history, its trials, and the controllers that learn from it. */
export class LiveFacility {
  revision = 0;
  private readonly trainers = new Map<string, Trainer>();
  private timer?: NodeJS.Timeout;
  private catchingUp?: Promise<void>;
  /** Counts the changes to days before today. */
  pastChanges = 0;
  /** The days at which those changes began, since the schedule last emptied this. */
  readonly changedDays = new Set<number>();
  /** The latest failure in the background. */
  failure?: { readonly day: number; readonly error: unknown };
  private readonly reported = new Set<string>();
  private peak?: { readonly key: string; readonly value: number | undefined };

  constructor(
    readonly history: History,
    readonly trials: Trial[],
    readonly now: () => number,
    private readonly catalogue: ControllerCatalogue,
    private readonly onError: (error: unknown) => void,
  ) {}

  get facility(): Facility {
    return this.history.timetable.facility;
  }

  today(): number {
    return this.history.timetable.dayAt(this.now());
  }

  controllerFor(day: number): string {
    return trialController(this.trials, day) ?? this.facility.controller;
  }

  usualPeak(): number | undefined {
    const today = this.today();
    const key = `${today} ${this.pastChanges}`;
    if (this.peak?.key !== key) this.peak = { key, value: usualPeak(this.history, today) };
    return this.peak.value;
  }

  trainer(name: string): Trainer {
    const trainer =
      this.trainers.get(name) ?? new Trainer(loadController(name, this.catalogue), this.history, this.onError);
    this.trainers.set(name, trainer);
    return trainer;
  }

  /** Runs a write that returns the first day that it changed, if any, and forgets what was learned from that day. */
  write(work: () => number | undefined): void {
    const { db, checkpoints } = this.history;
    const day = db.transaction(() => {
      const changed = work();
      if (changed !== undefined) checkpoints.dropAfter(changed);
      return changed;
    });
    this.revision++;
    if (day !== undefined) for (const trainer of this.trainers.values()) trainer.noteChange(day);
    if (day !== undefined && day < this.today()) {
      this.pastChanges++;
      this.changedDays.add(day);
    }
    this.catchUpSoon();
  }

  /** Background work is tried again and again, so the same failure is told once a day. */
  report(error: unknown): void {
    const day = this.today();
    this.failure = { day, error };
    if (!this.reported.has(`${day} ${error}`) && this.history.db.isOpen) this.onError(error);
    this.reported.add(`${day} ${error}`);
  }

  /** Puts off background learning, which would pull the controller away from someone who replays history. */
  postpone(): void {
    this.timer?.refresh();
  }

  catchUpSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.catchingUp ??= this.catchUp()
        .then((isDone) => (isDone ? undefined : this.catchUpSoon()))
        .catch((error) => this.report(error))
        .finally(() => {
          this.catchingUp = undefined;
        });
    }, PAUSE_MILLISECONDS).unref();
  }

  /** Resolves with false if a forecast or a correction came between. */
  async catchUp(): Promise<boolean> {
    const { history, pastChanges } = this;
    const last = history.lastDayWithReadings();
    if (last === undefined) return true;
    const day = Math.min(this.today(), last + 1);
    const running = this.trials.filter(({ end }) => dayOf(end) >= day);
    const names = [...new Set([this.facility.controller, ...running.flatMap((trial) => trial.controllers)])];
    for (const name of names) if (!(await this.trainer(name).catchUp(day))) return false;
    history.checkpoints.keepOnly(names);
    return pastChanges === this.pastChanges;
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}

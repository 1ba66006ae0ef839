import { setTimeout as sleep } from "node:timers/promises";
import type { ControllerCatalogue, Day } from "@counterplay/assistant-controllers";
import type { Facility, ForecastSlot, Timetable, Trial } from "@counterplay/assistant-facility";
import { Memo } from "@counterplay/assistant-store";
import { dayOf } from "@counterplay/calendar";
import type { History } from "../history/history.js";
import { usualPeak } from "../history/usual-peak.js";
import { loadController } from "./controllers.js";
import { type Standing, Trainer } from "./trainer.js";
import { trialController } from "./trials.js";

/** Background learning waits this long, in case more writes or forecasts follow. */
const PAUSE_MILLISECONDS = 250;
const WAIT = { step: 50, most: 3000 };

/** Shared, so that a facility that is made again under an old id repeats no number. */
let writes = 0;

/** Today by its readings so far. Each list has an entry for each open slot. */
export interface Revision {
  readonly day: number;
  readonly timetable: Timetable;
  /** The forecast store's `additions` at the time. */
  readonly additions: number;
  readonly revised?: readonly ForecastSlot[];
  /** The last revised forecast of each slot from before it began. */
  readonly atStart: Day;
  /** Without the counts of a faulty sensor. */
  readonly outcome: Day;
  readonly stuckAt?: number;
}

/** One facility at work: its history, its trials, and the controllers that learn from it. */
export class LiveFacility {
  revision = writes++;
  latestRevision?: Revision;
  readonly memo = new Memo();
  readonly now: () => number;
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

  constructor(
    readonly history: History,
    readonly trials: Trial[],
    private readonly catalogue: ControllerCatalogue,
    private readonly onError: (error: unknown) => void,
  ) {
    this.now = history.now;
  }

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
    return this.memo.get("peak", [today, this.pastChanges], () => usualPeak(this.history, today));
  }

  trainer(name: string): Trainer {
    const trainer =
      this.trainers.get(name) ?? new Trainer(loadController(name, this.catalogue), this.history, this.onError);
    this.trainers.set(name, trainer);
    return trainer;
  }

  /** Runs a write that returns the first day that it changed, if any, and forgets what was learned from that day. */
  write(work: () => number | undefined): void {
    this.history.checkOpen();
    const day = this.history.db.transaction(() => {
      const changed = work();
      if (changed !== undefined) this.history.forgetFrom(changed);
      return changed;
    });
    this.revision = writes++;
    if (day !== undefined) for (const trainer of this.trainers.values()) trainer.noteChange(day);
    if (day !== undefined && day < this.today()) {
      this.pastChanges++;
      this.changedDays.add(day);
    }
    // Today's readings are learned tomorrow.
    if (day !== this.today() || !this.hasLearned()) this.catchUpSoon();
  }

  /** Background work is tried again and again, so the same failure is told once a day. */
  report(error: unknown): void {
    const day = this.today();
    this.failure = { day, error };
    if (!this.reported.has(`${day} ${error}`) && this.history.isOpen) this.onError(error);
    this.reported.add(`${day} ${error}`);
  }

  /** For work on behalf of visitors, who get the published forecast if a controller fails. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  /** The controller of a day, as it stands today. */
  standing(day: number): Standing | undefined {
    return this.trainers.get(this.controllerFor(day))?.standing(this.today());
  }

  hasLearned(): boolean {
    return this.standing(this.today())?.isStale === false;
  }

  /** Waits a little for learning that writes have set off. It sets off none. */
  async waitForLearning(): Promise<void> {
    for (let waited = 0; waited < WAIT.most && (this.timer || this.catchingUp); waited += WAIT.step) {
      if (this.hasLearned()) return;
      await sleep(WAIT.step);
    }
  }

  /** Puts off background learning, which would pull the controller away from someone who replays history. */
  postpone(): void {
    this.timer?.refresh();
  }

  catchUpSoon(): void {
    if (!this.history.isOpen) return;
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
    for (const name of names) await this.trainer(name).stand(this.today());
    history.checkOpen();
    history.checkpoints.keepOnly(names);
    return pastChanges === this.pastChanges;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.history.end();
  }
}

import { deserialize, serialize } from "node:v8";
import type { Controller } from "@counterplay/assistant-controllers";
import { FIRST_DAY, LIMITS, type Timetable } from "@counterplay/assistant-facility";
import { SPACING } from "@counterplay/assistant-store";
import type { History } from "../history/history.js";
import { orNull } from "../history/slotting.js";
import type { NamedController } from "./controllers.js";
import type { Streaks } from "./streaks.js";
import { addDay, type StuckFilter, startStuckFilter } from "./stuck-filter.js";
import { learn, type Proposal, passEmptyDay, proposalOf, type Trained } from "./trained.js";
import { ownTurn } from "./turns.js";
import { NONE_READ } from "./unread-slots.js";

/** A controller that has learned from every day before `day`, other than those that `filter` holds. */
interface Progress extends Trained {
  day: number;
  readonly filter: StuckFilter;
  /** The latest of those days with a reading, sound or not. */
  lastRead?: number;
  /** Days learned since the last checkpoint. */
  unsaved: number;
}

/** A copy of a controller as it stands when a day begins, for looking ahead without moving the original. */
export interface Standing extends Trained {
  readonly name: string;
  readonly day: number;
  readonly timetable: Timetable;
  readonly streaks: Streaks;
  /** Whether an earlier day has changed since. */
  isStale: boolean;
}

const SLICE_MILLISECONDS = 2;
const MOST_UNSAVED_DAYS = 32;
/** A steady stream of corrections must not hold up a forecast for ever. */
const MOST_RESTARTS = 3;

/** Keeps one controller in step with a facility's history, in slices short enough to hold up no request. */
export class Trainer {
  private progress?: Progress;
  private kept?: Standing;
  /** Whether a day that `progress` has learned from has changed since. */
  private isStale = false;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private fingerprint = "";

  constructor(
    private readonly source: NamedController,
    private readonly history: History,
    private readonly onError: (error: unknown) => void,
  ) {}

  noteChange(day: number): void {
    if (this.progress && day < this.progress.day) this.isStale = true;
    if (this.kept && day < this.kept.day) this.kept.isStale = true;
  }

  /** Calls `use` in the same turn as the last day is learned, so that no write comes between. */
  propose<Result>(day: number, use: (proposal: Proposal) => Result): Promise<Result> {
    this.waiting++;
    return this.inTurn(async () => {
      this.waiting--;
      if (this.progress && this.progress.unsaved >= MOST_UNSAVED_DAYS) await this.save();
      return this.reach(day, false, (progress) => {
        const trained = progress.filter.held.length > 0 ? this.withHeldDays(progress) : progress;
        return use(proposalOf(trained, this.history, day));
      });
    });
  }

  /** What `stand` last made for that day under the present settings. It may be stale. */
  standing(day: number): Standing | undefined {
    return this.kept?.day === day && this.kept.timetable === this.history.timetable ? this.kept : undefined;
  }

  /** Makes the copy for a day, unless earlier readings have yet to be learned. */
  async stand(day: number): Promise<void> {
    if (this.standing(day)?.isStale === false) return;
    await ownTurn();
    const { progress, history } = this;
    const { timetable } = history;
    history.checkOpen();
    if (!progress || this.isStale || progress.day > day) return;
    if ((history.nextDayWithReadings(progress.day) ?? day) < day) return;
    const copy = this.withHeldDays(progress);
    for (let empty = Math.max(progress.day, day - LIMITS.gapDays); empty < day; empty++) {
      passEmptyDay(copy, history, empty);
    }
    const streaks = structuredClone(progress.filter.streaks);
    this.kept = { ...copy, name: this.source.name, day, timetable, streaks, isStale: false };
  }

  copyOf({ controller, basedOn, read }: Trained): Trained {
    return { controller: this.makeController(structuredClone(controller.save())), basedOn, read };
  }

  /** Learns and saves the days before `day`. It gives way to a forecast, and then resolves with false. */
  catchUp(day: number): Promise<boolean> {
    return this.inTurn(async () => {
      // Someone who replays history will want to go on from here.
      await this.save();
      const isDone = await this.reach(day, true, (progress) => progress.day === day && !this.isStale);
      if (isDone) await this.save();
      return isDone;
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(async () => {
      this.fingerprint = await this.source.fingerprint;
      await ownTurn();
      this.history.checkOpen();
      return work();
    });
    this.queue = result.catch(() => {
      // A controller that has thrown may have learned half a day.
      this.progress = undefined;
    });
    return result;
  }

  private async reach<Result>(
    target: number,
    givesWay: boolean,
    finish: (progress: Progress) => Result,
  ): Promise<Result> {
    const { history } = this;
    let timetable: Timetable = history.timetable;
    let progress = this.progress;
    if (!progress || this.isStale || progress.day > target || target - progress.day > MOST_UNSAVED_DAYS) {
      progress = this.resume(target);
    }
    let restarts = 0;
    let sliceEnd = performance.now() + SLICE_MILLISECONDS;
    while (progress.day < target && !(givesWay && (this.waiting > 0 || this.isStale))) {
      this.learnDay(progress, target);
      const isWorthSaving = progress.unsaved >= SPACING && isCheckpointDay(target - progress.day);
      if (progress.day === target || (!isWorthSaving && performance.now() < sliceEnd)) continue;
      await (isWorthSaving ? this.save() : ownTurn());
      history.checkOpen();
      if (this.isStale && !givesWay && (restarts++ < MOST_RESTARTS || timetable !== history.timetable)) {
        timetable = history.timetable;
        progress = this.resume(target);
      }
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
    return finish(progress);
  }

  /** Goes on from the furthest state that is sound: the one in memory, a checkpoint, or a fresh controller. */
  private resume(target: number): Progress {
    const { checkpoints, timetable } = this.history;
    const inMemory = this.progress && !this.isStale && this.progress.day <= target ? this.progress : undefined;
    const bytes = checkpoints.latest(this.source.name, this.fingerprint, target);
    const { state, ...saved } = bytes
      ? deserialize(bytes)
      : {
          state: undefined,
          day: FIRST_DAY - 2,
          read: NONE_READ,
          filter: startStuckFilter(timetable.facility.slotMinutes),
        };
    if (inMemory && inMemory.day >= saved.day) return inMemory;
    const progress: Progress = { ...saved, controller: this.makeController(state), unsaved: 0 };
    this.progress = progress;
    this.isStale = false;
    return progress;
  }

  private makeController(state: unknown): Controller {
    const series = { slots: this.history.timetable.minutes.length, signals: 7, floor: 0 };
    return this.source.factory(series, state);
  }

  /** Days that are still in doubt count for a forecast, so a copy of the controller learns them. */
  private withHeldDays(progress: Progress): Trained {
    const copy = this.copyOf(progress);
    for (const held of progress.filter.held) learn(copy, held);
    return copy;
  }

  private learnDay(progress: Progress, target: number): void {
    const { day, lastRead = Number.NEGATIVE_INFINITY } = progress;
    const slotted = this.history.day(day);
    if (orNull(slotted.outcome)) progress.lastRead = day;
    else if (day - lastRead > LIMITS.gapDays) {
      progress.day = Math.min(target, this.history.nextDayWithReadings(day + 1) ?? target);
      return;
    }
    for (const settled of addDay(progress.filter, day, slotted, this.history.context(day))) learn(progress, settled);
    progress.day++;
    progress.unsaved++;
  }

  /** Each of its three steps takes some milliseconds for a large state, so requests get a turn between them. */
  private async save(): Promise<void> {
    const { progress, history } = this;
    if (!progress || progress.unsaved === 0 || this.isStale) return;
    await ownTurn();
    const state = progress.controller.save();
    await ownTurn();
    const { day, basedOn, read, lastRead, filter } = progress;
    const bytes = serialize({ day, basedOn, read, lastRead, filter, state });
    await ownTurn();
    if (this.isStale || !history.isOpen) return;
    progress.unsaved = 0;
    try {
      history.db.unsynced(() => history.checkpoints.save(this.source.name, this.fingerprint, progress.day, bytes));
    } catch (error) {
      // A forecast may still fit on a disk that has no room for its checkpoint.
      this.onError(error);
    }
  }
}

/** Checkpoints lie 4, 16, 64 and so on days back, since most corrections are to recent days. */
function isCheckpointDay(daysLeft: number): boolean {
  return daysLeft > 1 && Number.isInteger(Math.log2(daysLeft) / Math.log2(SPACING));
}

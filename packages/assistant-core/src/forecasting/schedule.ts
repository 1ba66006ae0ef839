import { NoHistoryError } from "@counterplay/assistant-facility";
import { MINUTE } from "@counterplay/calendar";
import type { LiveFacility } from "./live-facility.js";
import { publish } from "./publishing.js";
import { recordRevision, revise, revisionOf } from "./revising.js";
import { ownTurn } from "./turns.js";

/** Looking often, and not setting an alarm, copes with sleep, clock changes and new settings alike. */
const ROUND_MILLISECONDS = 10_000;
/** A sensor with a wrong date keeps changing one past day, where history that is arriving moves on to others. */
const MOST_ROUNDS_ON_SAME_DAYS = 2;
const MOST_ROUNDS = 30;

/** A facility's `pastChanges` and number of `changedDays` at the last round, and the rounds that it has waited. */
interface Wait {
  readonly changes: number;
  readonly days: number;
  readonly rounds: number;
  readonly roundsOnSameDays: number;
}

/** Publishes each facility's forecast as soon as its day begins, or as soon after as it has readings, and revises it. */
export class Schedule {
  private readonly timer: NodeJS.Timeout;
  private readonly busy = new Set<LiveFacility>();
  private readonly waits = new WeakMap<LiveFacility, Wait>();
  private readonly revisedIn = new WeakMap<LiveFacility, number>();
  private isRevising = false;
  private isStopped = false;

  /** `prepare` is called for each facility in each round, after any revision. */
  constructor(
    private readonly facilities: ReadonlyMap<string, LiveFacility>,
    private readonly prepare: (live: LiveFacility) => void,
  ) {
    for (const live of facilities.values()) {
      this.endWait(live);
      live.catchUpSoon();
    }
    this.timer = setInterval(() => this.round(), ROUND_MILLISECONDS).unref();
  }

  async round(): Promise<void> {
    // A facility with years to learn must not hold up the others' revisions.
    const revising = this.reviseAll();
    await Promise.all(
      [...this.facilities.values()].map((live) => (this.isHistoryArriving(live) ? undefined : this.visit(live))),
    );
    await revising;
    await this.reviseAll();
  }

  /** Brings today's forecast, if there is one, in line with new settings without waiting for a round. */
  renew(live: LiveFacility): void {
    if (!this.isStopped && live.history.forecasts.latest(live.today())) void this.visit(live);
  }

  stop(): void {
    this.isStopped = true;
    clearInterval(this.timer);
  }

  /** More readings do not change a published forecast, so it waits for them, but not for ever. */
  private isHistoryArriving(live: LiveFacility): boolean {
    const last = this.waits.get(live) ?? { changes: 0, days: 0, rounds: 0, roundsOnSameDays: 0 };
    const [changes, days] = [live.pastChanges, live.changedDays.size];
    const [rounds, roundsOnSameDays] = [last.rounds + 1, days === last.days ? last.roundsOnSameDays + 1 : 0];
    const isArriving = changes !== last.changes && rounds <= MOST_ROUNDS && roundsOnSameDays < MOST_ROUNDS_ON_SAME_DAYS;
    if (isArriving) this.waits.set(live, { changes, days, rounds, roundsOnSameDays });
    else this.endWait(live);
    return isArriving;
  }

  /** One facility at a time, with requests served between them. */
  private async reviseAll(): Promise<void> {
    if (this.isRevising) return;
    this.isRevising = true;
    for (const [place, live] of [...this.facilities.values()].entries()) {
      await ownTurn();
      if (this.isStopped || !live.history.isOpen) continue;
      live.attempt(() => {
        if (!live.hasLearned()) live.catchUpSoon();
        // Each round takes its share of the facilities.
        const minute = Math.floor((live.now() + place * ROUND_MILLISECONDS) / MINUTE);
        if (this.revisedIn.get(live) !== minute || revisionOf(live)?.additions !== live.history.forecasts.additions) {
          revise(live);
          recordRevision(live);
          this.revisedIn.set(live, minute);
        }
      });
      await ownTurn();
      if (this.isStopped || !live.history.isOpen) continue;
      live.attempt(() => {
        this.prepare(live);
        live.history.saveFigures();
      });
    }
    this.isRevising = false;
  }

  private endWait(live: LiveFacility): void {
    live.changedDays.clear();
    this.waits.set(live, { changes: live.pastChanges, days: 0, rounds: 0, roundsOnSameDays: 0 });
  }

  private async visit(live: LiveFacility): Promise<void> {
    if (this.busy.has(live)) return;
    this.busy.add(live);
    try {
      await publishToday(live);
    } catch (error) {
      live.report(error);
    } finally {
      this.busy.delete(live);
    }
  }
}

/** Does nothing on a closed day, or with nothing to forecast from. */
export async function publishToday(live: LiveFacility): Promise<void> {
  const day = live.today();
  try {
    if (live.history.timetable.hours(day)) await publish(live, day);
  } catch (error) {
    if (!(error instanceof NoHistoryError)) throw error;
  }
}

import { NoHistoryError } from "./errors.js";
import { publish } from "./publishing.js";
import type { Site } from "./site.js";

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

/** Publishes each facility's forecast as soon as its day begins, or as soon after as it has readings. */
export class Schedule {
  private readonly timer: NodeJS.Timeout;
  private readonly busy = new Set<Site>();
  private readonly waits = new Map<Site, Wait>();
  private readonly lastFailure = new Map<Site, string>();
  private isStopped = false;

  constructor(private readonly sites: ReadonlyMap<string, Site>) {
    for (const site of sites.values()) {
      this.endWait(site);
      site.catchUpSoon();
    }
    this.timer = setInterval(() => this.round(), ROUND_MILLISECONDS).unref();
  }

  async round(): Promise<void> {
    await Promise.all(
      [...this.sites.values()].map((site) => (this.isHistoryArriving(site) ? undefined : this.visit(site))),
    );
  }

  /** Brings today's forecast, if there is one, in line with new settings without waiting for a round. */
  renew(site: Site): void {
    if (!this.isStopped && site.history.forecasts.latest(site.today())) void this.visit(site);
  }

  stop(): void {
    this.isStopped = true;
    clearInterval(this.timer);
  }

  /** More readings do not change a published forecast, so it waits for them, but not for ever. */
  private isHistoryArriving(site: Site): boolean {
    const last = this.waits.get(site) ?? { changes: 0, days: 0, rounds: 0, roundsOnSameDays: 0 };
    const [changes, days] = [site.pastChanges, site.changedDays.size];
    const [rounds, roundsOnSameDays] = [last.rounds + 1, days === last.days ? last.roundsOnSameDays + 1 : 0];
    const isArriving = changes !== last.changes && rounds <= MOST_ROUNDS && roundsOnSameDays < MOST_ROUNDS_ON_SAME_DAYS;
    if (isArriving) this.waits.set(site, { changes, days, rounds, roundsOnSameDays });
    else this.endWait(site);
    return isArriving;
  }

  private endWait(site: Site): void {
    site.changedDays.clear();
    this.waits.set(site, { changes: site.pastChanges, days: 0, rounds: 0, roundsOnSameDays: 0 });
  }

  private async visit(site: Site): Promise<void> {
    if (this.busy.has(site)) return;
    this.busy.add(site);
    const day = site.today();
    try {
      if (site.history.timetable.hours(day)) await publish(site, day);
    } catch (error) {
      const isNews = this.lastFailure.get(site) !== `${day} ${error}`;
      this.lastFailure.set(site, `${day} ${error}`);
      if (isNews && site.history.db.isOpen && !(error instanceof NoHistoryError)) site.onError(error);
    } finally {
      this.busy.delete(site);
    }
  }
}

import { isDeepStrictEqual } from "node:util";
import type { Day } from "@counterplay/assistant-controllers";
import type { ForecastSlot, OpenSlot, Timetable } from "@counterplay/assistant-facility";
import { MINUTE } from "@counterplay/calendar";
import { liveCount } from "../history/live-count.js";
import type { LiveFacility, Revision } from "./live-facility.js";
import { shownOn, slotsOf } from "./publishing.js";
import { addSlot, type Streaks, stuckStreak } from "./streaks.js";
import { proposalOf } from "./trained.js";
import type { Standing } from "./trainer.js";

/** A sum over less of a slot than this is too rough to scale up. */
const LEAST_ELAPSED = 0.25;

/** Brings the rest of today in line with today's readings. It uses what has been learned, and never learns. */
export function revise(live: LiveFacility): void {
  const { history } = live;
  const [now, day] = [live.now(), live.today()];
  const standing = live.standing(day);
  live.memo.get("revision", [Math.floor(now / MINUTE), live.revision, standing], () => {
    const { timetable } = history;
    const slots = timetable.openSlots(day);
    const outcome = timetable.onlyOpen(day, history.outcome(day));
    const stuck = standing && stuckSlots(standing.streaks, day, slots, outcome, now);
    const doubt = Math.min(stuck?.since ?? Infinity, liveCount(history, now).doubtfulSince ?? Infinity);
    const sound = outcome.map((count, slot) => (slots[slot].from <= now && slots[slot].to <= doubt ? count : null));
    const shown = shownOn(live, day);
    // An override is the operator's word, and stands.
    const mayRevise = standing && shown && shown.reason === undefined;
    const revised = mayRevise ? live.attempt(() => revisedSlots(live, standing, slots, sound)) : undefined;
    const earlier = revisionOf(live)?.atStart ?? timetable.onlyOpen(day, history.revised(day) ?? []);
    const atStart = slots.map(({ from }, at) => (from > now ? revised?.[at].forecast : earlier[at]) ?? null);
    const { additions } = history.forecasts;
    live.latestRevision = { day, timetable, additions, revised, atStart, outcome: sound, stuckAt: stuck?.value };
  });
}

/** The latest revision, if it is for today under the present settings. */
export function revisionOf(live: LiveFacility): Revision | undefined {
  const revision = live.latestRevision;
  return revision?.day === live.today() && revision.timetable === live.history.timetable ? revision : undefined;
}

/** Puts on the record what each slot that has begun was showing when it began. */
export function recordRevision(live: LiveFacility): void {
  const revision = revisionOf(live);
  if (!revision) return;
  const { day, timetable, atStart } = revision;
  const begun = timetable.openSlots(day).map(({ from }, at) => (from <= live.now() ? atStart[at] : null));
  live.history.recordRevised(day, onAllSlots(timetable, day, begun));
}

function revisedSlots(
  { history, facility, now }: LiveFacility,
  standing: Standing,
  slots: readonly OpenSlot[],
  outcome: Day,
): ForecastSlot[] | undefined {
  const readings = [...outcome];
  const last = readings.findLastIndex((count) => count !== null);
  if (last < 0) return undefined;
  let elapsed = Math.min(1, (now() - slots[last].from) / (slots[last].to - slots[last].from) || 0);
  if (facility.aggregate === "sum" && elapsed >= LEAST_ELAPSED) readings[last] = (readings[last] as number) / elapsed;
  else if (facility.aggregate === "sum") [readings[last], elapsed] = [null, 1];
  const { timetable } = history;
  const soFar = { readings: onAllSlots(timetable, standing.day, readings), elapsed: Math.max(0.01, elapsed) };
  const [morning, revised] = [undefined, soFar].map((given) => proposalOf(standing, history, standing.day, given));
  // Most controllers pay no heed to the day's own readings, and then what was published stands.
  if (!revised || isDeepStrictEqual(morning, revised)) return undefined;
  return slotsOf(timetable, standing.day, revised, standing.name);
}

/** The count at which the facility has been stuck, by what is usual for it, and the instant since when. */
function stuckSlots(
  before: Streaks,
  day: number,
  slots: readonly OpenSlot[],
  outcome: Day,
  now: number,
): { value: number; since: number } | undefined {
  const streaks = structuredClone(before);
  const ended = outcome.filter((_, slot) => slots[slot].to <= now);
  for (const count of ended) addSlot(streaks, day, count);
  const stuck = stuckStreak(streaks);
  if (!stuck || Math.abs((outcome[ended.length] ?? (stuck.value as number)) - (stuck.value as number)) > 1e-6) return;
  return { value: stuck.value as number, since: slots[Math.max(0, ended.length - stuck.length)]?.from ?? now };
}

function onAllSlots(timetable: Timetable, day: number, ofOpenSlots: Day): Day {
  let next = 0;
  return timetable.open(day).map((isOpen) => (isOpen ? ofOpenSlots[next++] : null));
}

import { checkKeys, checkNumber } from "@counterplay/checks";
import type { Day } from "@counterplay/forecasters";
import { choiceProbabilities } from "@counterplay/gumbel-choice";
import { categorical, integer, normal, poisson } from "@counterplay/rng";
import type { Scenario } from "../environment.js";

export interface GymOptions {
  /** The share of members who look at the forecast. The default is 0.5. */
  readonly share?: number;
}

export interface DropInOptions extends GymOptions {
  /** The standard deviation of the log of a day's demand, which no forecast can know in the morning. The default is 0.2. */
  readonly weather?: number;
}

interface Member {
  readonly preferred: number;
  readonly stay: number;
  readonly looks: boolean;
  /** Uniform draws, made before anything is shown. */
  readonly slotDraw: number;
  readonly homeDraw: number;
}

/** What a forecast says of a visit of one length, for each slot in which it could start. */
interface Outlook {
  /** The chance of each start if only crowds mattered. */
  readonly appeal: Float64Array;
  readonly homeChance: readonly number[];
}

const SLOTS = 30;
const HISTORY_DAYS = 28;
const MEMBERS = [325, 300, 285, 260, 210, 170, 145];
const STAYS = [2, 3, 4];
const WORKDAY = preferences([0.25, 3, 2], [0.15, 11, 1.5], [0.6, 22, 3]);
const WEEKEND = preferences([0.7, 8, 4], [0.3, 19, 4]);
const AVERSION = 0.08;
/** Half of those who expect this crowd stay at home. */
const FULL = 80;
const FULL_SOFTNESS = 12;
const GYM_WEATHER = 0.05;
/** Members who drop in look this many slots before their preferred start, which is an hour. */
const LOOK_AHEAD = 2;
const SEASON_DAYS = 180;
/** The logit weight of a start, by its distance from the preferred slot. */
const NEARNESS = Array.from({ length: SLOTS }, (_, distance) => Math.exp(-distance));
const UNSEEN = /* @__PURE__ */ outlooksOf(null);

/**
 * Counts the people present in 30 half hours, seven days a week. Members stay several slots and choose their start by
 * logit, and some stay at home when it looks full. Demand has a season, daily shocks, and one surge that fades.
 */
export function gym(options: GymOptions = {}): Scenario {
  const { share = 0.5 } = checkKeys("gym", options, ["share"]);
  return club(share, GYM_WEATHER, false);
}

/** The gym with more weather, whose members look an hour before they would go, at the forecast as it then stands. */
export function dropIn(options: DropInOptions = {}): Scenario {
  const { share = 0.5, weather = 0.2 } = checkKeys("dropIn", options, ["share", "weather"]);
  return club(share, checkNumber("weather", weather, { min: 0, max: 1 }), true);
}

function club(share: number, weather: number, isLive: boolean): Scenario {
  checkNumber("share", share, { min: 0, max: 1 });
  return {
    series: { slots: SLOTS, signals: MEMBERS.length, floor: 0 },
    historyDays: HISTORY_DAYS,
    slotNames: Array.from(
      { length: SLOTS },
      (_, slot) => `${String(7 + Math.floor(slot / 2)).padStart(2, "0")}:${slot % 2 ? "30" : "00"}`,
    ),
    start(rng, days) {
      const phase = rng.uniform();
      const surgeDay = HISTORY_DAYS + integer(rng, days);
      let day = -1;
      let members: Member[];
      return {
        nextDay() {
          const weekday = ++day % MEMBERS.length;
          const season = 1 + 0.15 * Math.sin(2 * Math.PI * (phase + day / SEASON_DAYS));
          const surge = day < surgeDay ? 1 : 1 + 0.3 * Math.exp((surgeDay - day) / 30);
          const expected = MEMBERS[weekday] * season * surge * Math.exp(normal(rng, 0, weather));
          members = Array.from({ length: poisson(rng, expected) }, () => ({
            preferred: categorical(rng, weekday < 5 ? WORKDAY : WEEKEND),
            stay: STAYS[integer(rng, STAYS.length)],
            looks: rng.uniform() < share,
            slotDraw: rng.uniform(),
            homeDraw: rng.uniform(),
          }));
          return weekday;
        },
        respond(shown) {
          const present: number[] = Array(SLOTS).fill(0);
          const seen = shown ? outlooksOf(shown) : UNSEEN;
          for (const member of members) visit(present, member, member.looks ? seen : UNSEEN, 0);
          return present;
        },
        ...(isLive && { respondLive: (revise) => playLive(members, revise) }),
      };
    },
  };
}

function playLive(
  members: readonly Member[],
  revise: (readings: Day) => readonly number[],
): { seen: number[]; outcome: number[] } {
  const present: number[] = Array(SLOTS).fill(0);
  const seen: number[] = [];
  for (const member of members) if (!member.looks) visit(present, member, UNSEEN, 0);
  for (let now = 0; now + LOOK_AHEAD < SLOTS; now++) {
    const shown = revise(present.map((count, slot) => (slot < now ? count : null)));
    const outlooks = outlooksOf(shown);
    seen.push(...shown.slice(seen.length, now + LOOK_AHEAD + 1));
    for (const member of members) {
      if (member.looks && Math.max(0, member.preferred - LOOK_AHEAD) === now) visit(present, member, outlooks, now);
    }
  }
  return { seen, outcome: present };
}

/** Adds a member to the slots of her visit, which starts no earlier than `now`. */
function visit(present: number[], member: Member, outlooks: readonly Outlook[], now: number): void {
  const start = chooseStart(member, outlooks[STAYS.indexOf(member.stay)], Math.min(now, SLOTS - member.stay));
  if (start === null) return;
  for (let slot = Math.max(start, now); slot < start + member.stay; slot++) present[slot]++;
}

function outlooksOf(shown: readonly number[] | null): Outlook[] {
  return STAYS.map((stay) => outlookOf(stay, shown));
}

/** The weight of each preferred slot, as a sum of bell curves. */
function preferences(...rushes: [weight: number, slot: number, width: number][]): number[] {
  return Array.from({ length: SLOTS }, (_, slot) =>
    rushes.reduce(
      (sum, [weight, peak, width]) => sum + (weight / width) * Math.exp(-(((slot - peak) / width) ** 2) / 2),
      0,
    ),
  );
}

function outlookOf(stay: number, shown: readonly number[] | null): Outlook {
  const crowds = Array.from({ length: SLOTS - stay + 1 }, (_, start) =>
    shown ? shown.slice(start, start + stay).reduce((sum, crowd) => sum + crowd) / stay : 0,
  );
  // A forecast that has diverged must still leave a start on offer.
  const scores = crowds.map((crowd) => -Math.min(crowd, Number.MAX_VALUE));
  return {
    appeal: choiceProbabilities(scores, 1 / AVERSION),
    homeChance: crowds.map((crowd) => (shown ? 1 / (1 + Math.exp((FULL - crowd) / FULL_SOFTNESS)) : 0)),
  };
}

/** The first slot of a member's visit, or null if she stays at home. */
function chooseStart(
  { preferred, slotDraw, homeDraw }: Member,
  { appeal, homeChance }: Outlook,
  earliest: number,
): number | null {
  const weightOf = (start: number): number => NEARNESS[Math.abs(start - preferred)] * appeal[start];
  let total = 0;
  for (let start = earliest; start < appeal.length; start++) total += weightOf(start);
  let start = earliest;
  for (let sum = weightOf(start); sum < slotDraw * total; sum += weightOf(start)) start++;
  return homeDraw < homeChance[start] ? null : start;
}

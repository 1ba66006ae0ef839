import type { Facility } from "@counterplay/assistant-core";
import { DAY_MINUTES, minutesOf } from "@counterplay/calendar";
import { quote } from "@counterplay/checks";
import { pairs, sort } from "d3-array";
import { fieldError } from "./fields.js";

type DayHours = Pick<Facility, "opens" | "closes" | "breaks">;

// Minutes are required, since "9-5" more likely means an afternoon than the next morning.
const SPAN = /^([01]?\d|2[0-3])[:.]([0-5]\d)\s*(?:[-–—]|to)\s*([01]?\d|2[0-3]|24(?=[:.]00))[:.]([0-5]\d)$/;

/** As in "11:00-14:00, 17:30-21:00". */
export function hoursText({ opens, closes, breaks = [] }: DayHours): string {
  const pauses = sort(breaks, ({ from }) => minutesFrom(opens, from)).map(({ from, to }) => `${from}, ${to}`);
  return [opens, ...pauses, closes].join("-");
}

/** `field` is where the text was typed. */
export function hoursIn(text: string, field: string): DayHours {
  const times = text.split(/\s*(?:[,;&]|and)\s*/).flatMap((span) => {
    const match = SPAN.exec(span);
    if (!match) throw fieldError(field, `has ${quote(text)}. Use the 24-hour clock, as in 11:00-14:00, 17:30-21:00.`);
    return [1, 3].map((group) => `${match[group].padStart(2, "0")}:${match[group + 1]}`);
  });
  const [opens, ...later] = times;
  if (pairs(later.map((time) => minutesFrom(opens, time))).some(([earlier, next]) => earlier >= next)) {
    throw fieldError(field, `has ${quote(text)}. Give the hours in order, with a break between them.`);
  }
  const breaks = later.flatMap((from, at) => (at % 2 === 0 && later[at + 1] ? { from, to: later[at + 1] } : []));
  return { opens, closes: later[later.length - 1], ...(breaks.length > 0 && { breaks }) };
}

/** From 1 to a whole day, as a time at or before the opening is on the next day. */
function minutesFrom(opens: string, time: string): number {
  return (minutesOf(time) - minutesOf(opens) + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES;
}

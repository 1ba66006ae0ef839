import { LEVELS, type Level, levelOf } from "@counterplay/assistant-core";
import { type Markup, svg } from "@counterplay/charts";
import { area, curveMonotoneX, line } from "d3-shape";
import { clockTicks } from "../times.js";
import { type DayLevels, type Span, stretchesOf, type TimedSlot } from "./levels.js";
import { remembered, rememberedFor } from "./remembered.js";
import type { Wording } from "./wording.js";

const SIZE = 1000;

interface Point {
  readonly minute: number;
  readonly slot: TimedSlot;
}

/** The point of the day that is now. */
export interface Marker {
  readonly minute: number;
  readonly count: number;
}

/**
 * The day's curve and range, coloured by level. Shapes stretch to any box, while text is placed in percent and keeps
 * its size, which a chart of fixed proportions could not do for both a phone and a wall.
 */
export function dayCurve(levels: DayLevels, words: Wording, now?: Marker): Markup {
  const { x, y, shapes, labels } = plotOf(levels);
  const { title, texts } = labels(words);
  if (!now) return svg`<svg role="img" aria-label="${title}">${shapes}${texts}</svg>`;
  const left = x(now.minute);
  return svg`<svg role="img" aria-label="${title}">${shapes}
<rect class="past" x="-1%" width="${percent(left + SIZE / 100)}" height="101%"/>${texts}
<g class="now"><line x1="${percent(left)}" x2="${percent(left)}" y2="100%"/>
<circle cx="${percent(left)}" cy="${percent(Math.max(0, y(now.count)))}" r="6"/>
<text x="${percent(left)}" dy="-.45em" text-anchor="${anchor(left, SIZE / 4)}">${words.say("now")}</text></g></svg>`;
}

/** All that does not depend on the moment, and of that the shapes not even on the language. */
const plotOf = rememberedFor(({ slots, full }: DayLevels) => {
  const [{ from }, { to }] = [slots[0], slots[slots.length - 1]];
  const top = Math.max(full, ...slots.map((slot) => slot.high)) * 1.03;
  const x = (minute: number): number => (SIZE * (minute - from)) / (to - from);
  const y = (count: number): number => SIZE * (1 - count / top);

  const across = (point: Point): number => x(point.minute);
  const height = (key: "forecast" | "low" | "high") => (point: Point) => y(point.slot[key]);
  const paths = stretchesOf(slots).map((stretch) => {
    const points = pointsOf(stretch);
    const curve = line(across, height("forecast")).curve(curveMonotoneX).digits(0)(points);
    const range = area(across, height("low"), height("high")).curve(curveMonotoneX).digits(0)(points);
    return svg`<path class="under" d="${curve}V${SIZE}H${Math.round(across(points[0]))}Z"/>
<path class="range" d="${range}"/><path class="curve" d="${curve}"/>`;
  });
  const zones = LEVELS.map(({ name, from }, index) => {
    const next = LEVELS[index + 1];
    return { name, floor: y(from * full), ceiling: next ? y(next.from * full) : 0 };
  }).reverse();
  const stops = zones.map(({ name, floor, ceiling }) =>
    [ceiling, floor].map((edge) => svg`<stop class="${name}" offset="${percent(edge)}"/>`),
  );
  const grid = zones.map(
    ({ floor }) => svg`<line class="grid" x2="100%" y1="${percent(floor)}" y2="${percent(floor)}"/>`,
  );
  const shapes = svg`${grid}<svg viewBox="0 0 ${SIZE} ${SIZE}" preserveAspectRatio="none" overflow="visible">
<linearGradient id="levels" gradientUnits="userSpaceOnUse" x2="0" y2="${SIZE}">${stops}</linearGradient>${paths}</svg>`;

  const labels = rememberedFor((words: Wording) => {
    const names = zones
      .filter(({ name, floor, ceiling }) => name === "busy" || floor - ceiling > SIZE / 7)
      .map(
        ({ name, floor }) => svg`<text class="zone ${name}" y="${percent(floor)}" dy="-.4em">${words.say(name)}</text>`,
      );
    // With large text the style sheet leaves out the odd ticks, and then all inner ones.
    const ticks = clockTicks(from, to).map((at, index, all) => {
      const kind = `${index % 2 ? "odd" : ""} ${index > 0 && index < all.length - 1 ? "inner" : ""}`;
      return svg`<text class="${all.length > 2 && kind}" x="${percent(x(at))}" y="100%" dy="1.5em"
text-anchor="${anchor(x(at), SIZE / 16)}">${words.time(at)}</text>`;
    });
    return { title: words.say("curve", { from: words.time(from), to: words.time(to) }), texts: svg`${names}${ticks}` };
  });
  return { x, y, shapes, labels };
});

function percent(position: number): string {
  return `${((100 * position) / SIZE).toFixed(1)}%`;
}

/** Text within the margin of an edge stays inside it. */
function anchor(position: number, margin: number): string {
  return position < margin ? "start" : position > SIZE - margin ? "end" : "middle";
}

/** Where the curve is at a minute within one of these slots. */
export function forecastAt(slots: readonly TimedSlot[], minute: number): number {
  const points = stretchesOf(slots).flatMap(pointsOf);
  const next = points.findIndex((point) => point.minute > minute);
  const [before, after] = [points[next - 1], points[next]];
  const share = (minute - before.minute) / (after.minute - before.minute);
  return before.slot.forecast + share * (after.slot.forecast - before.slot.forecast);
}

function pointsOf(stretch: readonly TimedSlot[]): Point[] {
  const [first, last] = [stretch[0], stretch[stretch.length - 1]];
  return [
    { slot: first, minute: first.from },
    ...stretch.map((slot) => ({ slot, minute: (slot.from + slot.to) / 2 })),
    { slot: last, minute: last.to },
  ];
}

/** A small picture of a day, on the hours and the scale that it shares with other days. */
export function dayBars({ slots, full }: DayLevels, hours: Span, top: number): Markup {
  const bar = ({ from, to, forecast }: TimedSlot): string =>
    `M${from} 100V${Math.round(97 * (1 - forecast / top))}H${to}V100`;
  const paths = LEVELS.map(({ name }) => {
    const own = slots.filter(({ forecast }) => levelOf(forecast, full) === name);
    return own.length > 0 && svg`<path class="${name}" d="${own.map(bar).join("")}"/>`;
  });
  return svg`<svg class="bars" viewBox="${hours.from} 0 ${hours.to - hours.from} 100" preserveAspectRatio="none" aria-hidden="true">${paths}</svg>`;
}

/** One, two or three rising bars. */
export const meter = remembered(LEVELS.length, (level: Level): Markup => {
  const lit = LEVELS.findIndex(({ name }) => name === level);
  const bars = [5, 8.5, 12].map(
    (height, bar) =>
      svg`<rect class="${bar > lit && "off"}" x="${bar * 5}" y="${12 - height}" width="4" height="${height}" rx="1"/>`,
  );
  return svg`<svg class="meter" viewBox="0 0 14 12" aria-hidden="true">${bars}</svg>`;
});

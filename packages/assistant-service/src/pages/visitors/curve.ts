import { type Markup, svg } from "@counterplay/charts";
import { area, curveMonotoneX, line } from "d3-shape";
import { clockText, clockTicks } from "../wording.js";
import { type DayLevels, LEVELS, type TimedSlot } from "./levels.js";

const SIZE = 1000;

type Point = TimedSlot & { readonly minute: number };

/**
 * The day's curve and range, coloured by level. Shapes stretch to any box, while text is placed in percent and keeps
 * its size, which a chart of fixed proportions could not do for both a phone and a wall.
 */
export function dayCurve({ slots, full }: DayLevels, now: number | undefined): Markup {
  const [first, last] = [slots[0], slots[slots.length - 1]];
  const top = Math.max(full, ...slots.map((slot) => slot.high)) * 1.03;
  const x = (minute: number): number => (SIZE * (minute - first.from)) / (last.to - first.from);
  const y = (count: number): number => SIZE * (1 - count / top);
  const percent = (position: number): string => `${((100 * position) / SIZE).toFixed(1)}%`;

  const points: Point[] = [
    { ...first, minute: first.from },
    ...slots.map((slot) => ({ ...slot, minute: (slot.from + slot.to) / 2 })),
    { ...last, minute: last.to },
  ];
  const across = (point: Point): number => x(point.minute);
  const height = (key: "forecast" | "low" | "high") => (point: Point) => y(point[key]);
  const curve = line(across, height("forecast")).curve(curveMonotoneX).digits(0)(points);
  const range = area(across, height("low"), height("high")).curve(curveMonotoneX).digits(0)(points);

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
  const names = zones
    .filter(({ name, floor, ceiling }) => name === "busy" || floor - ceiling > SIZE / 10)
    .map(({ name, floor }) => svg`<text class="zone ${name}" y="${percent(floor)}" dy="-.4em">${name}</text>`);

  const anchor = (at: number): string => (at < SIZE / 40 ? "start" : at > SIZE - SIZE / 40 ? "end" : "middle");
  const ticks = clockTicks(first.from, last.to).map(
    (at) => svg`<text x="${percent(x(at))}" y="100%" dy="1.5em" text-anchor="${anchor(x(at))}">${clockText(at)}</text>`,
  );

  const marker = (minute: number): Markup => {
    const next = points.findIndex((point) => point.minute > minute);
    const [before, after] = [points[next - 1], points[next]];
    const share = (minute - before.minute) / (after.minute - before.minute);
    const [left, level] = [x(minute), y(before.forecast + share * (after.forecast - before.forecast))].map(percent);
    return svg`<g class="now"><line x1="${left}" x2="${left}" y2="100%"/><circle cx="${left}" cy="${level}" r="6"/>
<text x="${left}" dy="-.45em" text-anchor="${anchor(x(minute))}">Now</text></g>`;
  };

  return svg`<svg role="img" aria-label="The expected crowd from ${clockText(first.from)} to ${clockText(last.to)}">
${grid}<svg viewBox="0 0 ${SIZE} ${SIZE}" preserveAspectRatio="none" overflow="visible">
<linearGradient id="levels" gradientUnits="userSpaceOnUse" x2="0" y2="${SIZE}">${stops}</linearGradient>
<path class="under" d="${curve}V${SIZE}H0Z"/><path class="range" d="${range}"/><path class="curve" d="${curve}"/></svg>
${names}${ticks}${now !== undefined && marker(now)}</svg>`;
}

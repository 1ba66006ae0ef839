import { type LineRow, lineChart } from "@counterplay/charts";
import { extent } from "d3-array";
import { daysToDraw, squaredErrorChart } from "./charts.js";
import type { LoopReplay, ReplayedController } from "./replay.js";

const LINES = ["forecast", "outcome"] as const;
const HEIGHT = 140;

/** A chart as SVG for any width, with the numbers that it draws. */
export interface ReplayView {
  draw(width: number): string;
  readonly rows: readonly Readonly<Record<string, string | number>>[];
}

/** One controller's forecast and outcome in the busiest slot, up to `day`, which counts from 1. */
export function replayOverDays(replay: LoopReplay, controller: ReplayedController, day: number): ReplayView {
  const { slot, unit, slotNames } = replay;
  const days = drawnDays(controller, slot);
  const rows = LINES.flatMap((series) =>
    days.map((played, index): LineRow => ({ series, x: index + 1, y: index < day ? played[series][slot] : null })),
  );
  return {
    draw: (width) =>
      lineChart(rows, {
        title: `${controller.name}: forecast and outcome by day`,
        xLabel: "day",
        yLabel: slotNames.length > 1 ? `${unit}, ${slotNames[slot]}` : unit,
        includeY: sharedRange(replay, controller, (values) => [values[slot]]),
        width,
        height: HEIGHT,
      }),
    rows: days
      .slice(0, day)
      .map(({ forecast, outcome }, index) => ({ day: index + 1, forecast: forecast[slot], outcome: outcome[slot] })),
  };
}

/** One controller's forecast and outcome in every slot of `day`. */
export function replayToday(replay: LoopReplay, controller: ReplayedController, day: number): ReplayView {
  const { slotNames, unit } = replay;
  const today = controller.days[Math.min(day, controller.days.length) - 1];
  const rows = LINES.flatMap((series) => today[series].map((y, x) => ({ series, x, y })));
  return {
    draw: (width) =>
      lineChart(rows, {
        title: `${controller.name}: forecast and outcome on day ${day}`,
        xLabel: "slot",
        yLabel: unit,
        xTicks: [...slotNames.keys()],
        formatX: (slot) => slotNames[slot],
        includeY: sharedRange(replay, controller, (values) => values),
        width,
        height: HEIGHT,
      }),
    rows: slotNames.map((name, slot) => ({ slot: name, forecast: today.forecast[slot], outcome: today.outcome[slot] })),
  };
}

/** Every controller's squared error, up to `day`. */
export function replayErrors({ controllers, slot }: LoopReplay, day: number): ReplayView {
  const rows = controllers.flatMap((controller) =>
    drawnDays(controller, slot).map(({ squaredError: y }, index) => ({ series: controller.name, x: index + 1, y })),
  );
  return {
    draw: (width) => squaredErrorChart(rows, { width, height: HEIGHT }, day),
    rows: rows.filter(({ x }) => x <= day).map(({ series, x, y }) => ({ controller: series, day: x, squaredError: y })),
  };
}

function drawnDays({ days, diverged }: ReplayedController, slot: number): ReplayedController["days"] {
  const outcomes = days.map(({ outcome }) => outcome[slot]);
  return days.slice(0, daysToDraw(outcomes, diverged));
}

/** Charts side by side share an axis, except that of a run that diverged, which would flatten the others. */
function sharedRange(
  { controllers, slot }: LoopReplay,
  own: ReplayedController,
  pick: (values: readonly number[]) => readonly number[],
): number[] {
  const peers = own.diverged ? [own] : controllers.filter(({ diverged }) => !diverged);
  const days = peers.flatMap((peer) => drawnDays(peer, slot));
  const [least = 0, most = 0] = extent(
    days.flatMap((day) => LINES.flatMap((line) => extent(pick(day[line])))),
    Number,
  );
  return [0, least, most];
}

import { dateOf } from "@counterplay/calendar";
import { InputError, mention, type Phrase, phrase } from "@counterplay/checks";
import { counted } from "@counterplay/tables";
import type { Cells, Grid } from "./grid.js";

/** So few people may be left over on any day. */
const FEW = 10;

/**
 * The people present at the end of each slot of a day that starts empty. Counters miss people, so the side that counted
 * fewer is scaled up by `ratio`, the arrivals for each departure. By default that is the day's own, so that it ends
 * empty. For a day that is not over, give the ratio of earlier days.
 */
export function peoplePresent(
  arrivals: Cells,
  departures: Cells,
  ratio = sum(arrivals) / sum(departures),
): (number | null)[] {
  const [perArrival, perDeparture] =
    ratio > 0 && Number.isFinite(ratio) ? [Math.max(1, 1 / ratio), Math.max(1, ratio)] : [0, 0];
  let present = 0;
  return arrivals.map((count, slot) => {
    if (count === null) return null;
    present += count * perArrival - (departures[slot] ?? 0) * perDeparture;
    return present > 1e-6 ? present : 0;
  });
}

/** The people present in each cell of the grid. A day runs from the time at which the place is usually emptiest. */
export function presentInGrid(arrivals: Cells, departures: Cells, grid: Grid, file: string, notes: Phrase[]): Cells {
  const width = grid.slots.length;
  const days = [];
  for (let end = emptiestSlot(arrivals, departures, width); end - width <= grid.lastCell; end += width) {
    const [ins, outs] = [arrivals, departures].map((cells) => cells.slice(Math.max(0, end - width), end));
    days.push({ ins, outs, came: sum(ins), left: sum(outs), end, isOver: end - 1 <= grid.lastCell });
  }
  const ratios = days
    .filter(({ came, left, isOver }) => isOver && came + left > FEW)
    .map(({ came, left }) => came / left);
  const usual = Float64Array.from(ratios).sort()[ratios.length >> 1] ?? 1;
  if (usual > 2 || usual < 1 / 2) {
    const problem =
      "On most days, one column adds up to more than twice the other, so they cannot count the same people.";
    throw new InputError(phrase`${problem} Check ${mention("arrivals")} and ${mention("departures")}.`, { file });
  }
  const faulty: string[] = [];
  const present = days.flatMap(({ ins, outs, came, left, end, isOver }) => {
    if (!isOver) return peoplePresent(ins, outs, usual);
    // More than drift is a counter that was down, which a gap in the day makes likely.
    const most = ins.length < width || ins.includes(null) ? 1.25 : 2;
    if (Math.max(came, usual * left) <= most * Math.min(came, usual * left) + FEW) return peoplePresent(ins, outs);
    faulty.push(dateOf(grid.firstDay + Math.max(0, Math.floor(end / width) - 1)));
    return ins.map(() => null);
  });
  const more = Math.round(100 * (Math.max(usual, 1 / usual) - 1));
  const sides = usual > 1 ? "arrivals than departures" : "departures than arrivals";
  if (more > 0) notes.push(`A usual day has ${more}% more ${sides}. Took that drift out of each day.`);
  if (faulty.length > 0)
    notes.push(
      `Took ${counted(faulty.length, "day")} as missing, as arrivals and departures are far apart (first ${faulty[0]}).`,
    );
  return present;
}

/** The slot before which fewest people are present on average. It is the first, unless another is plainly emptier. */
function emptiestSlot(arrivals: Cells, departures: Cells, width: number): number {
  const [ins, outs] = [arrivals, departures].map((cells) => {
    const totals = new Array<number>(width).fill(0);
    // The last day may not be over.
    for (let cell = 0; cell < cells.length - width; cell++) totals[cell % width] += cells[cell] ?? 0;
    return totals;
  });
  const before = ins.map((_, slot) => sum(ins.slice(0, slot)) / sum(ins) - sum(outs.slice(0, slot)) / sum(outs));
  const least = Math.min(...before);
  return -least > 0.05 * (Math.max(...before) - least) ? before.indexOf(least) : 0;
}

function sum(values: Cells): number {
  return values.reduce<number>((total, value) => total + (value ?? 0), 0);
}

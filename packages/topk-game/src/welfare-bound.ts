import type { Relaxation } from "./engines/engine.js";

/** A gap of this share of welfare is far below the spread between trials, and not worth closing. */
const CLOSE_ENOUGH = 5e-4;
const ROUNDS = 6;
const STEPS_PER_ROUND = 25;
const SHORTLISTED_PER_ROUND = 4;
/** How much of the last direction carries into the next, which damps the zigzag between rival items. */
const MOMENTUM = 0.7;
/** A hair for rounding, so that the bound holds in floating point too. */
const MARGIN = 1e-13;

/** Creators who have the same catalogue. */
interface Group {
  readonly rows: Int32Array;
  readonly creators: number;
  readonly shortlist: Set<number>;
}

/**
 * A proven upper limit on welfare: the lowest value of the relaxation that subgradient steps find. The steps look only
 * at a shortlist of each catalogue. Between rounds a pass over all items gives a value that counts, and more to list.
 */
export function welfareUpperBound(
  relaxation: Relaxation,
  catalogues: readonly Int32Array[],
  rowCount: number,
  reached: number,
): number {
  const sizes = new Map<Int32Array, number>();
  for (const rows of catalogues) sizes.set(rows, (sizes.get(rows) ?? 0) + 1);
  const groups = [...sizes].map(([rows, creators]) => ({ rows, creators, shortlist: new Set<number>() }));
  const allRows = Int32Array.from({ length: rowCount }, (_, row) => row);
  let bound = certify(relaxation, groups, allRows);
  for (let round = 0; round < ROUNDS && bound - reached > CLOSE_ENOUGH * Math.abs(reached); round++) {
    descend(relaxation, groups, reached, 1 / (1 + round));
    bound = Math.min(bound, certify(relaxation, groups, allRows));
  }
  return Math.max(bound, reached) + MARGIN * Math.abs(reached);
}

function certify(relaxation: Relaxation, groups: readonly Group[], allRows: Int32Array): number {
  let value = relaxation.open();
  const gains = relaxation.gains(allRows);
  for (const { rows, creators, shortlist } of groups) {
    const ranked = Array.from(rows).sort((first, second) => gains[second] - gains[first]);
    value += creators * gains[ranked[0]];
    for (const row of ranked.slice(0, SHORTLISTED_PER_ROUND * creators)) shortlist.add(row);
  }
  return value;
}

/** Takes steps of Polyak's length towards `target`, and ends on the best point met. */
function descend(relaxation: Relaxation, groups: readonly Group[], target: number, pace: number): void {
  const { point } = relaxation;
  const rows = Int32Array.from(new Set(groups.flatMap(({ shortlist }) => [...shortlist])));
  const positionOf = new Map(Array.from(rows, (row, position) => [row, position]));
  const positions = groups.map(({ shortlist }) => Array.from(shortlist, (row) => positionOf.get(row) as number));
  const best = { value: Infinity, point: point.slice() };
  for (let step = 0; step < STEPS_PER_ROUND; step++) {
    let value = relaxation.open();
    const gains = relaxation.gains(rows);
    groups.forEach(({ creators }, group) => {
      const chosen = positions[group].reduce((leader, position) =>
        gains[position] > gains[leader] ? position : leader,
      );
      value += creators * gains[chosen];
      relaxation.pick(rows[chosen], creators);
    });
    if (value < best.value) {
      best.value = value;
      best.point.set(point);
    }
    if (value <= target || !relaxation.step(pace * (value - target), step === 0 ? 0 : MOMENTUM)) break;
  }
  point.set(best.point);
}

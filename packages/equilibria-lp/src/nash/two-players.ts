// A pair of corners, one from each player's polytope, is an extreme equilibrium if no action is positive in both: none
// is both played and worse than the best response (Mangasarian, 1964).
import { ExactTableau, FloatTableau, mixAt, type Polytope } from "./tableau.js";
import type { Tick } from "./types.js";
import { wholePayoffs } from "./whole-payoffs.js";

/** For one polytope: corners × the numbers in a tableau, which bounds the time and the memory. */
const MOST_CELLS = 1.5e8;
const TICK_EVERY = 256;
const PATHS = 6;
/** Far above rounding, and far below the largest gap. */
const NUDGE = 1e-11;

export type Mixes = number[][];

interface Corner {
  /** A sum of one bit for each positive variable, and the same bits in words of 32. */
  readonly key: number;
  readonly words: readonly number[];
  /** No variable is 0 that could be positive. */
  readonly isSimple: boolean;
  readonly basic: readonly number[];
  readonly values: readonly number[];
}

/** `table` has both payoffs of each profile in turn, with the first player's action changing fastest. */
export function polytopesOf([rows, columns]: readonly number[], table: Float64Array): Polytope[] {
  const first = Array.from({ length: rows }, (_, action) => action);
  const second = Array.from({ length: columns }, (_, action) => rows + action);
  function polytope(own: number[], other: number[], payoff: (at: number) => number): Polytope {
    const payoffs = wholePayoffs(new Float64Array(rows * columns).map((_, at) => payoff(at)));
    return { payoffs, largest: payoffs.reduce((most, each) => Math.max(most, each)), own, other };
  }
  return [
    polytope(first, second, (at) => table[2 * at + 1]),
    polytope(second, first, (at) => table[2 * ((at % columns) * rows + Math.floor(at / columns))]),
  ];
}

/** Every extreme equilibrium, or none if a polytope has too many corners. */
export function* extremeEquilibria(polytopes: readonly Polytope[], tick: Tick): Generator<Mixes> {
  const variables = polytopes[0].own.length + polytopes[0].other.length;
  // Past 52 bits the keys are bigints, on which the same operators work.
  const bits = Array.from({ length: variables }, (_, at) => (variables > 52 ? ((1n << BigInt(at)) as never) : 2 ** at));
  const firsts = cornersOf(polytopes[0], bits, tick);
  const seconds = firsts && cornersOf(polytopes[1], bits, tick);
  if (!firsts || !seconds) return;
  const all = bits.reduce((sum, bit) => sum + bit);
  const byKey = new Map(seconds.filter(({ isSimple }) => isSimple).map((corner) => [corner.key, corner]));
  const degenerate = seconds.filter(({ isSimple }) => !isSimple);
  const mixesAt = (...corners: Corner[]): Mixes =>
    corners.map(({ basic, values }, player) => mixAt(polytopes[player], basic, values));
  for (const [index, corner] of firsts.entries()) {
    const { key, words, isSimple } = corner;
    if (index % TICK_EVERY === 0) tick("corners");
    const match = isSimple ? byKey.get(all - key) : undefined;
    if (match) yield mixesAt(corner, match);
    for (const other of isSimple ? degenerate : seconds) {
      let at = 0;
      while (at < words.length && (words[at] & other.words[at]) === 0) at++;
      if (at === words.length) yield mixesAt(corner, other);
    }
  }
}

type Tableau = FloatTableau | ExactTableau;

/**
 * Breadth first, so that rounding adds up over few pivots. Floating point is many times quicker, and whole numbers take
 * over only around a tie. The origin is left out.
 */
function cornersOf(polytope: Polytope, bits: readonly number[], tick: Tick): Corner[] | undefined {
  const origin = polytope.other.map((variable) => bits[variable]).reduce((sum, bit) => sum + bit);
  let level: { tableau: Tableau; basis: number }[] = [{ tableau: FloatTableau.origin(polytope), basis: origin }];
  const seen = new Set([origin]);
  const corners: Corner[] = [];
  const degenerate = new Set<number>();
  while (level.length > 0) {
    const next: typeof level = [];
    for (let from = level.pop(); from; from = level.pop()) {
      let { tableau } = from;
      for (const variable of from.tableau.free) {
        let column = tableau.free.indexOf(variable);
        let row = tableau.leavingRow(column, true);
        if (row < 0) {
          tableau = ExactTableau.at(polytope, tableau.basic);
          column = tableau.free.indexOf(variable);
          row = tableau.leavingRow(column);
        }
        const basis = from.basis + bits[variable] - bits[tableau.basic[row]];
        if (seen.has(basis)) continue;
        if (seen.add(basis).size * polytope.payoffs.length > MOST_CELLS) return undefined;
        if (seen.size % TICK_EVERY === 0) tick("corners");
        const neighbour = tableau.pivot(row, column);
        next.push({ tableau: neighbour instanceof ExactTableau ? neighbour.rounded(polytope) : neighbour, basis });
        const corner = cornerAt(neighbour, basis, bits);
        if (corner.isSimple || degenerate.size < degenerate.add(corner.key).size) corners.push(corner);
      }
    }
    level = next;
  }
  return corners;
}

function cornerAt(tableau: Tableau, basis: number, bits: readonly number[]): Corner {
  const { basic } = tableau;
  const values = tableau.values();
  const words = new Array<number>((bits.length + 31) >> 5).fill(0);
  let key = basis;
  for (let row = 0; row < basic.length; row++) {
    if (values[row] > 0) words[basic[row] >> 5] |= 1 << basic[row];
    else key -= bits[basic[row]];
  }
  return { key, words, isSimple: key === basis, basic, values };
}

/** The ends of some Lemke–Howson paths, which are equilibria unless rounding has led one astray. */
export function* pathEnds(polytopes: readonly Polytope[], tick: Tick): Generator<Mixes> {
  const variables = polytopes[0].own.length + polytopes[0].other.length;
  const origins = polytopes.map((polytope) => FloatTableau.origin(polytope, NUDGE));
  // A path may be very long where others are short, so all take a step in turn.
  let paths = Array.from({ length: Math.min(PATHS, variables) }, (_, path) => {
    const dropped = Math.floor((path * variables) / Math.min(PATHS, variables));
    return { dropped, entering: dropped, side: Number(!polytopes[0].own.includes(dropped)), tableaux: [...origins] };
  });
  for (let step = 0, last = 1000 * variables; paths.length > 0 && step < last; step++) {
    tick("pivoting");
    for (const path of paths) {
      const tableau = path.tableaux[path.side];
      const column = tableau.free.indexOf(path.entering);
      const row = tableau.leavingRow(column, false);
      if (row >= 0) {
        path.tableaux[path.side] = tableau.pivot(row, column);
        [path.entering, path.side] = [tableau.basic[row], 1 - path.side];
        if (path.entering !== path.dropped) continue;
        yield path.tableaux.map((end, player) => mixAt(polytopes[player], end.basic, end.values()));
        last = Math.min(last, 2 * step + variables);
      }
      paths = paths.filter((other) => other !== path);
    }
  }
}

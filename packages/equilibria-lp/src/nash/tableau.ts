/** Relative to the numbers compared, a smaller difference may be rounding. */
const DOUBTFUL = 1e-9;
/** A pivot this far below the rest of its column loses too many digits. */
const SMALL_PIVOT = 1e-4;

/**
 * One player's mixes z ≥ 0, scaled so that the other's payoff for each of her actions is at most 1. A variable is known by
 * the number of its action among both players': it is an own action's weight, or the slack of one of the other's.
 */
export interface Polytope {
  /** Whole and positive, with a row for each of the other's actions and a column for each of her own. */
  readonly payoffs: Float64Array;
  readonly largest: number;
  readonly own: readonly number[];
  readonly other: readonly number[];
}

/** A corner of a polytope. Each row has the coefficients of the free variables, and then its basic variable's value. */
export class FloatTableau {
  constructor(
    private readonly cells: number[],
    readonly basic: readonly number[],
    readonly free: readonly number[],
  ) {}

  /** `nudge` moves each constraint by a different amount up to that, which breaks ties. */
  static origin({ payoffs, largest, own, other }: Polytope, nudge = 0): FloatTableau {
    const cells = other.flatMap((_, row) => [
      ...Array.from(payoffs.subarray(row * own.length, (row + 1) * own.length), (payoff) => (1 + payoff / largest) / 2),
      1 + nudge * Math.sin(1 + row) ** 2,
    ]);
    return new FloatTableau(cells, other, own);
  }

  values(): number[] {
    return this.basic.map((_, row) => this.cells[(row + 1) * (this.free.length + 1) - 1]);
  }

  /** The row whose variable first falls to 0 as the column's grows. If `careful`, it is −1 where rounding could mislead. */
  leavingRow(column: number, careful: boolean): number {
    const { cells } = this;
    const width = this.free.length + 1;
    let leaving = -1;
    // The highest two rates of fall, for each unit of a value.
    let [first, second, largest] = [0, 0, 0];
    for (let row = 0, at = 0; at < cells.length; row++, at += width) {
      const rate = cells[at + column];
      if (rate <= DOUBTFUL) continue;
      if (rate > largest) largest = rate;
      const speed = rate / Math.max(cells[at + width - 1], 1e-300);
      if (speed > first) {
        second = first;
        first = speed;
        leaving = row;
      } else if (speed > second) second = speed;
    }
    const isDoubtful =
      second > (1 - DOUBTFUL) * first ||
      first > 1 / DOUBTFUL ||
      cells[leaving * width + column] < SMALL_PIVOT * largest;
    return careful && isDoubtful ? -1 : leaving;
  }

  pivot(row: number, column: number): FloatTableau {
    const { basic, free } = this;
    const cells = this.cells.slice();
    const width = free.length + 1;
    const start = row * width;
    const inverse = 1 / cells[start + column];
    cells[start + column] = 1;
    for (let at = 0; at < width; at++) cells[start + at] *= inverse;
    for (let other = 0; other < cells.length; other += width) {
      if (other === start) continue;
      const rate = cells[other + column];
      cells[other + column] = 0;
      for (let at = 0; at < width; at++) cells[other + at] -= rate * cells[start + at];
    }
    return new FloatTableau(cells, ...swapped(basic, free, row, column));
  }
}

/** The same in whole numbers over one `scale`, in which ties are ties. */
export class ExactTableau {
  private constructor(
    private readonly slacks: readonly number[],
    private readonly cells: readonly bigint[],
    private readonly scale: bigint,
    readonly basic: readonly number[],
    readonly free: readonly number[],
  ) {}

  /** The corner that has these basic variables. */
  static at(polytope: Polytope, basic: readonly number[]): ExactTableau {
    const { payoffs, own, other } = polytope;
    const largest = BigInt(polytope.largest);
    const cells = other.flatMap((_, row) => [
      ...Array.from(payoffs.subarray(row * own.length, (row + 1) * own.length), (payoff) => largest + BigInt(payoff)),
      2n * largest,
    ]);
    let tableau = new ExactTableau(other, cells, 1n, other, own);
    for (const [column, variable] of own.entries()) {
      if (!basic.includes(variable)) continue;
      const row = tableau.basic.findIndex((leaving, at) => !basic.includes(leaving) && tableau.cell(at, column) !== 0n);
      tableau = tableau.pivot(row, column);
    }
    return tableau;
  }

  private cell(row: number, column = this.free.length): bigint {
    return this.cells[row * (this.free.length + 1) + column];
  }

  /** In proportion. */
  values(): number[] {
    const values = this.basic.map((_, row) => this.cell(row));
    const excess = BigInt(Math.max(0, 4 * this.scale.toString(16).length - 500));
    return values.map((value) => (value === 0n ? 0 : Number(value >> excess) || Number.MIN_VALUE));
  }

  /** The lexicographic rule breaks ties, as if each constraint were moved by far less than the one before. */
  leavingRow(column: number): number {
    const { basic, free } = this;
    const fallsSooner = (row: number, rival: number): boolean => {
      const lead = (at: number): bigint =>
        this.cell(row, at) * this.cell(rival, column) - this.cell(rival, at) * this.cell(row, column);
      let order = lead(free.length);
      for (let slack = 0; order === 0n; slack++) {
        const variable = this.slacks[slack];
        order = free.includes(variable)
          ? lead(free.indexOf(variable))
          : BigInt(basic[row] === variable) - BigInt(basic[rival] === variable);
      }
      return order < 0n;
    };
    const rows = [...basic.keys()].filter((row) => this.cell(row, column) > 0n);
    return rows.reduce((leaving, row) => (fallsSooner(row, leaving) ? row : leaving));
  }

  /** Every division is exact. */
  pivot(row: number, column: number): ExactTableau {
    const width = this.free.length + 1;
    const pivot = this.cell(row, column);
    const cells = this.cells.map((cell, index) => {
      const [other, at] = [Math.floor(index / width), index % width];
      if (other === row) return at === column ? this.scale : cell;
      return at === column ? -cell : (cell * pivot - this.cell(other, column) * this.cell(row, at)) / this.scale;
    });
    const [signed, scale] = pivot < 0n ? [cells.map((cell) => -cell), -pivot] : [cells, pivot];
    return new ExactTableau(this.slacks, signed, scale, ...swapped(this.basic, this.free, row, column));
  }

  /** In floating point, unless a value is 0 or too near it. */
  rounded({ own, largest }: Polytope): FloatTableau | ExactTableau {
    // The float tableau's slacks are in units of the right-hand side.
    const unit = (variable: number): number => (own.includes(variable) ? 1 : 2 * largest);
    const [rowUnits, columnUnits] = [this.basic.map(unit), [...this.free.map(unit), 1]];
    const width = columnUnits.length;
    const cells = this.cells.map(
      (cell, index) =>
        ((Number(cell) / Number(this.scale)) * columnUnits[index % width]) / rowUnits[Math.floor(index / width)],
    );
    const tableau = new FloatTableau(cells, this.basic, this.free);
    return cells.every(Number.isFinite) && tableau.values().every((value) => value > DOUBTFUL) ? tableau : this;
  }
}

function swapped(basic: readonly number[], free: readonly number[], row: number, column: number): [number[], number[]] {
  const [rows, columns] = [basic.slice(), free.slice()];
  rows[row] = free[column];
  columns[column] = basic[row];
  return [rows, columns];
}

/** The probability of each of her own actions at a corner. */
export function mixAt({ own }: Polytope, basic: readonly number[], values: readonly number[]): number[] {
  const weights = own.map((variable) => Math.max(0, values[basic.indexOf(variable)] ?? 0));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

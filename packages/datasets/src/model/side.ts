import type { Rng } from "@counterplay/rng";
import type { Kernels } from "../kernels.generated.js";
import type { Matrix } from "../matrix.js";
import { fillLists } from "./lists.js";

/** A row has `dimensions` tastes, then two columns: its bias, and a fixed 1 that meets the other side's bias. */
interface RowShape {
  readonly columns: number;
  readonly dimensions: number;
  readonly bias: number;
}

const BIAS_VARIANCE = 0.15;
const LEAST_VARIANCE = 1e-6;

/** The users or the items of a model in training: a normal belief about every entry, and a prior for every column. */
export class Side {
  private readonly count: number;
  private readonly moments: Float64Array;
  private readonly prior: Float32Array;
  private readonly scratch: Float32Array;
  private readonly rows: Float32Array;
  private readonly values: Float32Array;
  private readonly partners: Int32Array;
  private readonly starts: Int32Array;
  private readonly priorVariances: Float64Array;

  /** How many 32-bit words of kernel memory the constructor shares out. */
  static size(starts: Int32Array, columns: number): number {
    return (13 + 2 * starts.length) * columns + 2 * starts[starts.length - 1] + starts.length;
  }

  constructor(
    private readonly kernels: Kernels,
    { buffer, byteOffset }: Float32Array,
    starts: Int32Array,
    private readonly shape: RowShape,
  ) {
    const { columns, dimensions, bias } = shape;
    const after = (array: ArrayBufferView): number => array.byteOffset + array.byteLength;
    this.count = starts.length - 1;
    this.moments = new Float64Array(buffer, byteOffset, 3 * columns);
    this.prior = new Float32Array(buffer, after(this.moments), 3 * columns);
    this.scratch = new Float32Array(buffer, after(this.prior), 4 * columns);
    // The extra row stays zero, and pads the other side's lists.
    this.rows = new Float32Array(buffer, after(this.scratch), 2 * columns * (this.count + 1));
    this.values = new Float32Array(buffer, after(this.rows), starts[this.count]);
    this.partners = new Int32Array(buffer, after(this.values), starts[this.count]);
    this.starts = new Int32Array(buffer, after(this.partners), starts.length);
    this.starts.set(starts);

    // With equal variances, sparse data spreads its signal over all the columns and then loses every one of them.
    this.priorVariances = Float64Array.from({ length: columns }, (_, column) => 1 / (column + 1));
    this.priorVariances[bias] = BIAS_VARIANCE;
    this.prior.fill(1, 2 * columns, 2 * columns + dimensions);
    this.prior[2 * columns + bias] = 1;
    const fixed = bias === dimensions ? bias + 1 : bias - 1;
    for (let row = 0; row < this.count; row++) this.rows[2 * columns * row + fixed] = 1;
  }

  /** Sorts the ratings that are not hidden into their owners' lists. A later call may hide fewer, but not more. */
  list(owners: Int32Array, partners: Int32Array, other: Side, hidden: Uint8Array, value: (at: number) => number): void {
    const first = other.rows.byteOffset;
    const rowBytes = 8 * this.shape.columns;
    this.partners.fill(first + other.count * rowBytes);
    fillLists(this.starts, owners, hidden, (slot, at) => {
      this.partners[slot] = first + partners[at] * rowBytes;
      this.values[slot] = value(at);
    });
  }

  /** Draws the tastes uniformly, with the variance of their priors. */
  randomise(rng: Rng): void {
    const { columns, dimensions } = this.shape;
    const widths = this.priorVariances.map((variance) => Math.sqrt(12 * variance));
    for (let row = 0; row < this.count; row++) {
      for (let column = 0; column < dimensions; column++) {
        this.rows[2 * columns * row + column] = (rng.uniform() - 0.5) * widths[column];
      }
    }
  }

  /** Improves every row given the other side, and returns the expected squared error over all ratings. */
  refit(noise: number, overshoot: number): number {
    const { columns } = this.shape;
    for (let column = 0; column < columns; column++) this.prior[columns + column] = noise / this.priorVariances[column];
    return this.kernels.refitRows(
      this.rows.byteOffset,
      this.count,
      columns,
      this.starts.byteOffset,
      this.partners.byteOffset,
      this.values.byteOffset,
      this.prior.byteOffset,
      this.moments.byteOffset,
      this.scratch.byteOffset,
      noise,
      overshoot,
    );
  }

  /** Fits each column's prior to the rows as last refitted. */
  learnPrior(): void {
    const { columns } = this.shape;
    for (let column = 0; column < columns; column++) {
      const [mean, square, variance] = [0, 1, 2].map((part) => this.moments[part * columns + column] / this.count);
      this.prior[column] = mean;
      this.priorVariances[column] = Math.max(LEAST_VARIANCE, square - mean * mean + variance);
    }
  }

  /** The two parts of the prediction for one of these rows and one of the other side's. */
  meet(row: number, other: Side, otherRow: number): { biases: number; tastes: number } {
    const own = 2 * this.shape.columns * row;
    const theirs = 2 * this.shape.columns * otherRow;
    let tastes = 0;
    for (let column = 0; column < this.shape.dimensions; column++) {
      tastes += this.rows[own + column] * other.rows[theirs + column];
    }
    return { biases: this.rows[own + this.shape.bias] + other.rows[theirs + other.shape.bias], tastes };
  }

  /** The rows in the ratings' own units, with `offset` added to the bias. */
  embed(deviation: number, offset: number): Matrix {
    const { dimensions, bias } = this.shape;
    const columns = dimensions + 2;
    const values = new Float32Array(this.count * columns).fill(1);
    const root = Math.sqrt(deviation);
    for (let row = 0; row < this.count; row++) {
      const from = 2 * this.shape.columns * row;
      for (let column = 0; column < dimensions; column++)
        values[row * columns + column] = root * this.rows[from + column];
      values[row * columns + bias] = offset + deviation * this.rows[from + bias];
    }
    return { rows: this.count, columns, values };
  }
}

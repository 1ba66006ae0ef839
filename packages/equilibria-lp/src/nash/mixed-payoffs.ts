import type { TableGame } from "@counterplay/finite-game";

/** A game's payoffs when players mix. All their probabilities stand in one list, player after player. */
export interface MixedPayoffs {
  /** How many actions each player has. Where all play alike, there is just one player. */
  readonly sizes: readonly number[];
  /** The width of each one's payoffs. */
  readonly ranges: readonly number[];
  /** What each one's payoffs are measured from. */
  readonly floors: readonly number[];
  /** Fills each action's expected payoff and, if asked, a row for each with its slope in each log-probability. */
  values(probabilities: Float64Array, values: Float64Array, slopes?: Float64Array): void;
  welfare(probabilities: Float64Array): number;
}

export function startsOf(sizes: readonly number[]): number[] {
  const starts = [0];
  for (const size of sizes) starts.push(starts[starts.length - 1] + size);
  return starts;
}

export function rangeOf(values: Float64Array): { least: number; width: number } {
  let [least, most] = [Infinity, -Infinity];
  for (let at = 0; at < values.length; at++) {
    if (values[at] < least) least = values[at];
    if (values[at] > most) most = values[at];
  }
  return { least, width: most - least };
}

/** Averages a table over some players' mixes, one player at a time, and can then work back to the slopes. */
class Averager {
  /** For each count of the first players: the chance of each of their profiles, and the table averaged over the rest. */
  private readonly chances: Float64Array[];
  private readonly averages: Float64Array[];

  constructor(private readonly axes: readonly { readonly start: number; readonly size: number }[]) {
    this.chances = axes.map((_, axis) =>
      new Float64Array(axes.slice(0, axis).reduce((length, { size }) => length * size, 1)).fill(1),
    );
    this.averages = this.chances.map((chances) => chances.slice());
  }

  adopt(probabilities: Float64Array): void {
    for (let axis = 1; axis < this.axes.length; axis++) {
      const [before, chances] = [this.chances[axis - 1], this.chances[axis]];
      const { start, size } = this.axes[axis - 1];
      for (let action = 0, at = 0; action < size; action++) {
        for (let from = 0; from < before.length; from++) chances[at++] = before[from] * probabilities[start + action];
      }
    }
  }

  /** The table starts at `offset`. Slopes, which need `adopt`, go to the row that starts at `row`. */
  mean(table: Float64Array, offset: number, probabilities: Float64Array, slopes?: Float64Array, row = 0): number {
    for (let axis = this.axes.length - 1; axis >= 0; axis--) {
      const { start, size } = this.axes[axis];
      const chances = this.chances[axis];
      const average = this.averages[axis].fill(0);
      for (let action = 0; action < size; action++, offset += average.length) {
        const probability = probabilities[start + action];
        let slope = 0;
        for (let at = 0; probability > 0 && at < average.length; at++) {
          average[at] += probability * table[offset + at];
          slope += chances[at] * table[offset + at];
        }
        if (slopes) slopes[row + start + action] = probability * slope;
      }
      table = average;
      offset = 0;
    }
    return table[offset];
  }
}

export function tablePayoffs(
  sizes: readonly number[],
  { payoffTable, welfareTable }: Pick<TableGame, "payoffTable" | "welfareTable">,
): MixedPayoffs {
  const starts = startsOf(sizes);
  const axes = sizes.map((size, player) => ({ start: starts[player], size }));
  let stride = 1;
  const players = sizes.map((size, player) => {
    // Her own action changes slowest, so that each has a table over the others' profiles.
    const table = new Float64Array(welfareTable.length);
    const length = table.length / size;
    for (let profile = 0; profile < table.length; profile++) {
      const later = Math.floor(profile / stride);
      table[(later % size) * length + Math.floor(later / size) * stride + (profile % stride)] =
        payoffTable[profile * sizes.length + player];
    }
    stride *= size;
    // Measured from the least, so that a large constant costs no digits.
    const { least, width } = rangeOf(table);
    for (let at = 0; at < table.length; at++) table[at] -= least;
    return { table, length, least, width, others: new Averager(axes.toSpliced(player, 1)) };
  });
  const everyone = new Averager(axes);
  return {
    sizes,
    ranges: players.map(({ width }) => width),
    floors: players.map(({ least }) => least),
    values(probabilities, values, slopes) {
      players.forEach(({ table, length, others }, player) => {
        if (slopes) others.adopt(probabilities);
        for (let action = 0, at = starts[player]; action < sizes[player]; action++, at++) {
          values[at] = others.mean(table, action * length, probabilities, slopes, at * values.length);
        }
      });
    },
    welfare: (probabilities) => everyone.mean(welfareTable, 0, probabilities),
  };
}

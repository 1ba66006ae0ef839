/** By expansion along the first row, in whole numbers. */
const determinant = ([first, ...rest]) =>
  first?.reduce(
    (sum, cell, at) =>
      cell === 0n ? sum : sum + (at % 2 ? -cell : cell) * determinant(rest.map((row) => row.toSpliced(at, 1))),
    0n,
  ) ?? 1n;

const subsets = (count, size, from = 0) =>
  size === 0
    ? [[]]
    : Array.from({ length: count - from }, (_, at) =>
        subsets(count, size - 1, from + at + 1).map((rest) => [from + at, ...rest]),
      ).flat();

/** Every corner of { z ≥ 0, matrix · z ≤ 1 } but 0, by Cramer's rule on each square part. */
function corners(matrix) {
  const found = new Map();
  const [rows, columns] = [matrix.length, matrix[0].length];
  for (let size = 1; size <= Math.min(rows, columns); size++) {
    for (const tight of subsets(rows, size)) {
      for (const support of subsets(columns, size)) {
        const square = tight.map((row) => support.map((column) => matrix[row][column]));
        const scale = determinant(square);
        if (scale === 0n) continue;
        const sign = scale < 0n ? -1n : 1n;
        const weights = new Array(columns).fill(0n);
        for (const [at, column] of support.entries())
          weights[column] = sign * determinant(square.map((row) => row.with(at, 1n)));
        const slacks = matrix.map((row) =>
          row.reduce((left, cell, column) => left - cell * weights[column], sign * scale),
        );
        if ([...weights, ...slacks].some((value) => value < 0n)) continue;
        found.set([...weights, ...slacks].map((value) => value > 0n).join(), { weights, slacks });
      }
    }
  }
  return [...found.values()];
}

/** For whole payoffs: every pair of corners in which only best responses are played. */
export function slowExtremeEquilibria({ actionCounts: [rows, columns], payoffTable, payoffRange }) {
  const payoff = (row, column, player) => BigInt(payoffTable[2 * (column * rows + row) + player] - payoffRange.min + 1);
  const matrix = (height, width, cell) =>
    Array.from({ length: height }, (_, down) => Array.from({ length: width }, (_, across) => cell(down, across)));
  const seconds = corners(matrix(rows, columns, (row, column) => payoff(row, column, 0)));
  const isBest = (own, other) => own.weights.every((weight, action) => weight === 0n || other.slacks[action] === 0n);
  const mixOf = ({ weights }) =>
    weights.map((weight) => Number(weight) / Number(weights.reduce((sum, each) => sum + each)));
  return corners(matrix(columns, rows, (column, row) => payoff(row, column, 1))).flatMap((first) =>
    seconds
      .filter((second) => isBest(first, second) && isBest(second, first))
      .map((second) => [mixOf(first), mixOf(second)]),
  );
}

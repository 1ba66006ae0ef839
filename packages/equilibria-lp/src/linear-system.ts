/**
 * Solves `matrix` · x = `sides[i]` for each side by Gaussian elimination, and overwrites all of them. An unknown whose
 * pivot is at most `negligible` is set to 0. Returns the sign of the determinant.
 */
export function solveInPlace(matrix: Float64Array, sides: readonly Float64Array[], negligible = 0): number {
  const size = sides[0].length;
  const pivots: number[] = [];
  let sign = 1;
  for (let column = 0; column < size; column++) {
    const top = pivots.length * size;
    let best = top;
    for (let row = top; row < matrix.length; row += size)
      if (Math.abs(matrix[row + column]) > Math.abs(matrix[best + column])) best = row;
    const pivot = matrix[best + column];
    if (!(Math.abs(pivot) > negligible)) continue;
    sign *= Math.sign(pivot) * (best === top ? 1 : -1);
    if (best !== top) {
      for (let at = column; at < size; at++) swap(matrix, top + at, best + at);
      for (const side of sides) swap(side, top / size, best / size);
    }
    for (let row = top + size; row < matrix.length; row += size) {
      const factor = matrix[row + column] / pivot;
      if (factor === 0) continue;
      for (let at = column + 1; at < size; at++) matrix[row + at] -= factor * matrix[top + at];
      for (let side = 0; side < sides.length; side++) sides[side][row / size] -= factor * sides[side][top / size];
    }
    pivots.push(column);
  }
  for (const side of sides) {
    const known = side.slice();
    side.fill(0);
    for (let row = pivots.length - 1; row >= 0; row--) {
      for (let at = pivots[row] + 1; at < size; at++) known[row] -= matrix[row * size + at] * side[at];
      side[pivots[row]] = known[row] / matrix[row * size + pivots[row]];
    }
  }
  return sign;
}

function swap(values: Float64Array, first: number, second: number): void {
  const held = values[first];
  values[first] = values[second];
  values[second] = held;
}

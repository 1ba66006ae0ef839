/** As in assembly/choice/gaussian.ts. */
const PHASES = 16;
const HOPELESS = 10;
const TERMS = 5;
/** The best of up to 10,000 noisy scores lies in this range, in standard deviations, all but once in 1e10 times. */
const LOWEST = -6.5;
const HIGHEST = 8;

/** Room for the finest grid. */
export const MOST_NODES = 192;
export const TABLE_LENGTH = PHASES * TERMS * 2 * MOST_NODES;

/** The winning utility gets sharper as lists get longer, so the grid gets finer. Returns its shape. */
export function fillNormalTable(k: number, nodes: Float64Array, table: Float64Array): [number, number, number] {
  const spacing = 0.9 / (1 + Math.log(k));
  const nodeCount = 2 * Math.ceil((HIGHEST - LOWEST) / spacing / 2);
  const lineLength = nodeCount + Math.ceil(HOPELESS / spacing) + 2;
  for (let node = 0; node < nodeCount; node++) nodes[node] = LOWEST + node * spacing;
  for (let phase = 0; phase < PHASES; phase++) {
    for (let node = 0; node < lineLength; node++) {
      logNormalSeries(LOWEST + (node + phase / PHASES) * spacing).forEach((coefficient, term) => {
        table[(phase * TERMS + term) * lineLength + node] = coefficient;
      });
    }
  }
  return [nodeCount, lineLength, spacing];
}

/** The Taylor coefficients of log Φ at x. Its slope h = φ / Φ has h′ = −h·(x + h), which gives the rest. */
function logNormalSeries(x: number): number[] {
  const density = Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);
  // Φ(x) = ½ + φ(x)·(x + x³/3 + x⁵/15 + …), which has reached 1 to the last digit by x = 9.
  let series = 0;
  for (let term = x, odd = 3; x < 9 && series + term !== series; term *= (x * x) / odd, odd += 2) series += term;
  const below = x < 9 ? 0.5 + density * series : 1;
  const first = density / below;
  const second = -first * (x + first);
  const third = -second * (x + 2 * first) - first;
  const fourth = -third * (x + 2 * first) - 2 * second * (1 + second);
  return [Math.log(below), first, second / 2, third / 6, fourth / 24];
}

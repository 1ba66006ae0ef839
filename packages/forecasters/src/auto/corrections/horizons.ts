import { addTo, scaled, type Vector } from "../../vectors.js";

/** Where a distance lies among ascending ones: the index before it, the index after, and the latter's share by logs. */
export function locate(distances: Vector, distance: number): [before: number, after: number, share: number] {
  const after = distances.findIndex((known) => known >= distance);
  if (after < 0) return [distances.length - 1, distances.length - 1, 0];
  if (after === 0 || distances[after] === distance) return [after, after, 0];
  const before = distances[after - 1];
  return [after - 1, after, Math.log(distance / before) / Math.log(distances[after] / before)];
}

/** Weights and ranges are learned for a few `distances` ahead. This gives the row for any other. */
export function rowAt(distances: Vector, distance: number, row: (index: number) => Vector): Vector {
  const [before, after, share] = locate(distances, distance);
  return share === 0 ? row(before) : addTo(scaled(row(before), 1 - share), share, row(after));
}

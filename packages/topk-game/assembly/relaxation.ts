// The subgradient step of src/welfare-bound.ts.
import { laneSum } from "@counterplay/ranked-lists/assembly/arrays";
import { users, weights } from "./market";

/** f64 for each user: her number, the bound's slope in it for a unit of her weight, and the last step's direction. */
export declare const point: usize;
export declare const slope: usize;
declare const direction: usize;

/** Moves the point far enough to lower the bound by `excess`, were it linear. Returns false if it is flat. */
export function stepDown(excess: f64, momentum: f64): bool {
  const end = (<usize>users) << 3;
  const zero = f64x2.splat(0);
  let squares = zero;
  for (let at: usize = 0; at < end; at += 16) {
    const rise = v128.load(slope + at);
    // A price of 0 that is pushed down stays where it is, and must not shorten the others' step.
    const isHeld = v128.and(f64x2.eq(v128.load(point + at), zero), f64x2.gt(rise, zero));
    const heading = v128.andnot(f64x2.add(rise, f64x2.mul(f64x2.splat(momentum), v128.load(direction + at))), isHeld);
    v128.store(direction + at, heading);
    squares = f64x2.add(squares, f64x2.mul(v128.load(weights + at), f64x2.mul(heading, heading)));
  }
  if (laneSum(squares) === 0) return false;
  const length = f64x2.splat(excess / laneSum(squares));
  for (let at: usize = 0; at < end; at += 16) {
    v128.store(point + at, f64x2.sub(v128.load(point + at), f64x2.mul(length, v128.load(direction + at))));
  }
  return true;
}

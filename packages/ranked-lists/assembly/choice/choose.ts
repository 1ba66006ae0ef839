// From a tile of lists to each user's satisfaction and each entry's pull, under either kind of noise.
import { chooseGaussian } from "./gaussian";
import { chooseGumbel } from "./gumbel";
import { isGaussian } from "./rules";

/** The tile is padded to whole vectors, with users who have no weight. */
export function paddedCount(count: i32): i32 {
  return (count + 3) & ~3;
}

export function choose(count: i32): void {
  if (isGaussian) chooseGaussian(count);
  else chooseGumbel((<usize>paddedCount(count)) << 3);
}

import { dotFour } from "./lanes";

/**
 * Goes through a list of items' addresses in fours, and stops at the first four in which one scores above `cut` for
 * `user`. Returns their position, or `end`, and leaves their scores in `scores`. The items are sorted by falling
 * length, so the search also ends at the first whose entry in `lengths` is at most `least`.
 */
export function nextAbove(
  user: usize,
  width: usize,
  list: usize,
  lengths: usize,
  start: i32,
  end: i32,
  cut: f32,
  least: f32,
  scores: usize,
): i32 {
  for (let at = start; at < end && load<f32>(lengths + <usize>at * 4) > least; at += 4) {
    const four = inline.always(dotFour(user, list + <usize>at * 4, width));
    if (v128.any_true(f32x4.gt(four, f32x4.splat(cut)))) {
      v128.store(scores, four);
      return at;
    }
  }
  return end;
}

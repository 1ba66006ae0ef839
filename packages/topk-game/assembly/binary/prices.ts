// The users' side of the 0/1 relaxation: each pays her price for a hit, and buys as many as serve her best.
import { float, setFloat } from "@counterplay/ranked-lists/assembly/arrays";
import { users, weights } from "../market";
import { point, slope } from "../relaxation";
import { hits } from "./hits";
import { userValues } from "./sums";

/** f64 for each number of hits. */
declare const hitSatisfactions: usize;

/** Prices each user's hits at what one more than she has would be worth to her. */
export function priceNextHits(mostHits: i32): void {
  for (let user = 0; user < users; user++) {
    const held = min<i32>(load<u16>(hits + ((<usize>user) << 1)), mostHits);
    setFloat(point, user, float(hitSatisfactions, min(held + 1, mostHits)) - float(hitSatisfactions, held));
  }
}

/** Returns the users' total surplus, and leaves what each pays for a hit in `userValues`. */
export function buyHits(mostHits: i32): f64 {
  let total: f64 = 0;
  for (let user = 0; user < users; user++) {
    const price = max(float(point, user), 0);
    // Each further hit is worth less than the last, so she buys all that are worth their price.
    let bought = 0;
    for (let hit = 0; hit < mostHits; hit++) {
      bought += i32(float(hitSatisfactions, hit + 1) - float(hitSatisfactions, hit) > price);
    }
    setFloat(point, user, price);
    setFloat(slope, user, -bought);
    setFloat(userValues, user, float(weights, user) * price);
    total += float(weights, user) * (float(hitSatisfactions, bought) - price * bought);
  }
  return total;
}

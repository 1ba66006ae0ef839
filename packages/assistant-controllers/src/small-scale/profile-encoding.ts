import { range } from "@counterplay/forecasters/vectors";
import { bestSlot } from "./choice.js";
import { type ProfileDistribution, profileIndex, type SmallGame } from "./game.js";
import { packShares, packUsers, unpackShares, unpackUsers, userSlotNames } from "./shares.js";

/** How a distribution over action profiles travels as a controller's numbers. */
export interface ProfileEncoding {
  readonly names: readonly string[];
  pack(distribution: ProfileDistribution): readonly number[];
  unpack(values: readonly number[] | null): ProfileDistribution;
  /** The index of the profile in a day's outcome. */
  observed(outcome: readonly number[]): number;
}

/** Each user's chance of each slot, which loses nothing when users act independently. */
export function marginalEncoding({ users, slots, profiles }: SmallGame): ProfileEncoding {
  return {
    names: userSlotNames(users, slots),
    pack(distribution) {
      const chances = range(users).map(() => new Array<number>(slots).fill(0));
      for (const [index, chance] of distribution.entries()) {
        if (chance > 0) for (const [user, slot] of profiles[index].entries()) chances[user][slot] += chance;
      }
      return packUsers(chances).map((chance) => Math.min(1, chance));
    },
    unpack: (values) =>
      unpackUsers(values, users, slots).reduce(
        (joint, own) => joint.flatMap((chance) => own.map((p) => chance * p)),
        [1],
      ),
    observed: (outcome) => profileIndex(unpackUsers(outcome, users, slots).map(bestSlot), slots),
  };
}

/** The chance of each profile, for users whose signals are correlated. */
export function jointEncoding({ profiles }: SmallGame): ProfileEncoding {
  return {
    names: packShares(profiles.map((profile) => `slots ${profile.join(" ")}`)),
    pack: (distribution) => packShares(distribution).map((chance) => Math.min(1, chance)),
    unpack: (values) => unpackShares(values ?? undefined, profiles.length),
    observed: (outcome) => bestSlot(unpackShares(outcome, profiles.length)),
  };
}

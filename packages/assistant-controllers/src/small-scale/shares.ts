import { range, sum } from "@counterplay/forecasters/vectors";

/** Shares of the slots as a controller sees them. Of two slots only the second is kept, as in the paper. */
export function packShares<Share>(shares: readonly Share[]): readonly Share[] {
  return shares.length === 2 ? [shares[1]] : shares;
}

/** Reads any numbers as shares, by clipping and rescaling. With nothing to go on, all slots are alike. */
export function unpackShares(values: readonly number[] | undefined, slots: number): number[] {
  const clipped = (values ?? []).map((value) => Math.min(1, Math.max(0, value)));
  if (clipped.length === 1 && slots === 2) return [1 - clipped[0], clipped[0]];
  const total = sum(clipped);
  return range(slots).map((slot) => (total > 0 ? clipped[slot] / total : 1 / slots));
}

export function oneHot(index: number, length: number): number[] {
  return range(length).map((other) => Number(other === index));
}

/** Each user's chance of each slot, one user after another. */
export function packUsers(chances: readonly (readonly number[])[]): number[] {
  return chances.flatMap(packShares);
}

export function unpackUsers(values: readonly number[] | null, users: number, slots: number): number[][] {
  const width = packShares(range(slots)).length;
  return range(users).map((user) => unpackShares(values?.slice(user * width, (user + 1) * width), slots));
}

export function userSlotNames(users: number, slots: number): string[] {
  return range(users).flatMap((user) => packShares(range(slots)).map((slot) => `user ${user} in slot ${slot}`));
}

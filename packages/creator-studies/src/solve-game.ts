import { inFile } from "@counterplay/checks";
import type { CreatorCatalogue, GameDescription } from "@counterplay/creator-markets";
import { buildGame } from "@counterplay/creator-markets";
import type { PriceOfAnarchy, PriceOfAnarchyOptions } from "@counterplay/equilibria-lp";

export interface Anarchy extends PriceOfAnarchy {
  /** Theorem 3's limit on the price of anarchy, or null outside its terms. */
  readonly bound: number | null;
}

/** A game's optimum, its worst equilibrium and their ratio, each certified. The solver loads on first use. */
export async function solveGame(
  description: GameDescription,
  { catalogue, ...options }: PriceOfAnarchyOptions & { readonly catalogue?: CreatorCatalogue } = {},
): Promise<Anarchy> {
  const game = buildGame(description, catalogue);
  const { priceOfAnarchy } = await import("@counterplay/equilibria-lp");
  const anarchy = await inFile(description.file, () => priceOfAnarchy(game, options));
  return { ...anarchy, bound: "poaBound" in game ? game.poaBound : null };
}

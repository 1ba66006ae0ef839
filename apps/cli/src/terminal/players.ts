import type { GameDescription } from "@counterplay/creator-studies";

/** What tables call a game's players and actions: their names where the file has any, and otherwise their positions. */
export interface Cast {
  readonly role: "creator" | "player";
  player(player: number): string;
  action(player: number, action: number): string;
}

export function castOf(game: GameDescription): Cast {
  const named = "payoffs" in game ? game : undefined;
  return {
    role: named ? "player" : "creator",
    player: (player) => named?.playerNames?.[player] || String(player),
    // Gambit's default names count from 1, so quotes keep a name from passing for a position.
    action(player, action) {
      const name = named?.actionNames?.[player][action];
      return name ? `"${name}"` : String(action);
    },
  };
}

import { formatNfg, type NfgOptions, profileCount } from "@counterplay/finite-game";
import type { TopKGame } from "@counterplay/topk-game";
import { buildGame } from "./build.js";
import type { GameDescription, GameRules } from "./description.js";

export interface ExportedGame {
  /** The text of the file. */
  readonly nfg: string;
  readonly players: number;
  readonly profiles: number;
  /** Why the file's welfare, which is total payoff, is not the users' welfare. Null if it is. */
  readonly caveat: string | null;
}

/** A game as a Gambit .nfg file. */
export function exportGame(description: GameDescription, options?: NfgOptions): ExportedGame {
  const game = buildGame(description);
  const cause = "incentive" in game && "k" in description ? whyWelfareDiffers(game, description) : null;
  return {
    nfg: formatNfg(game, options),
    players: game.actionCounts.length,
    profiles: profileCount(game),
    caveat:
      cause && `${cause}, total payoff is not the users' welfare. The equilibria are the same; their welfare is not.`,
  };
}

function whyWelfareDiffers(game: TopKGame, rules: GameRules & { costs?: unknown }): string | null {
  const { incentive = "engagement" } = rules;
  if (incentive !== "engagement" && incentive !== "blended:1")
    return `Under ${typeof incentive === "string" ? incentive : "this"} pay`;
  const lever = (["payWeights", "costs", "leaveBelow"] as const).find((name) => rules[name] !== undefined);
  if (lever) return `With ${lever}`;
  return game.actionCounts.length < game.k ? "With fewer creators than K" : null;
}

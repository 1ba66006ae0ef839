import { checkKeys, InputError } from "@counterplay/checks";
import { checkRules } from "@counterplay/topk-game";
import { resolveIncentive } from "../names/incentives.js";
import type { GameDescription, RuleOverrides } from "./description.js";

/** The same creators and users under other rules. What is left undefined stays as it was. */
export function withRules(game: GameDescription, rules: RuleOverrides): GameDescription {
  const { k, beta, noise, incentive } = checkKeys("withRules", rules, ["k", "beta", "noise", "incentive"]);
  const given = Object.entries({ k, beta, noise, incentive }).filter(([, value]) => value !== undefined);
  if (given.length === 0) return game;
  if ("payoffs" in game) {
    throw new InputError(`a table of payoffs has no ${given[0][0]} to change. Leave that option out.`, {
      file: game.file,
    });
  }
  // Checked here, so that a fault is not put down to the game's file.
  checkRules({ k: k ?? 1, beta: beta ?? 0, noise, incentive: resolveIncentive(incentive) });
  return { ...game, ...Object.fromEntries(given) };
}

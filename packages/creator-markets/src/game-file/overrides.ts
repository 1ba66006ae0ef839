import { checkKeys, checkNumber, InputError } from "@counterplay/checks";
import { checkRules } from "@counterplay/topk-game";
import { checkIncentiveName } from "../names/check-incentive.js";
import { type GameDescription, RULE_NAMES, type RuleOverrides } from "./description.js";

/** The same creators and users under other rules. What is left undefined stays as it was. */
export function withRules(game: GameDescription, rules: RuleOverrides): GameDescription {
  checkKeys("withRules", rules, RULE_NAMES);
  const given = Object.entries(rules).filter(([, value]) => value !== undefined);
  if (given.length === 0) return game;
  if ("payoffs" in game) {
    throw new InputError(`a table of payoffs has no ${given[0][0]} to change. Leave that option out.`, {
      file: game.file,
    });
  }
  // Checked here, so that a fault is not put down to the game's file.
  const { k = 1, beta = 0, noise, incentive, leaveBelow } = rules;
  checkRules({ k: Array.isArray(k) ? 1 : (k as number), beta: Array.isArray(beta) ? 0 : (beta as number), noise });
  checkNumber("leaveBelow", leaveBelow ?? 0, { min: 0 });
  checkIncentiveName(incentive);
  return { ...game, ...Object.fromEntries(given) };
}

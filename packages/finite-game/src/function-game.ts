import { checkKeys, checkNumber, InputError, quote } from "@counterplay/checks";
import type { Game, Profile } from "./game.js";
import { checkLayout, checkLength, type Layout } from "./layout.js";

/** How far, relative to its ends, rounding may carry a payoff outside the range. */
const ROUNDING = 1e-9;

export interface FunctionGameOptions extends Layout, Pick<Game, "payoffRange"> {
  /** Each player's payoff. `profile` is reused between calls, so copy it to keep it. */
  payoffs(profile: Profile): ArrayLike<number>;
  /** The default is the sum of the payoffs. */
  welfare?(profile: Profile, payoffs: Float64Array): number;
}

/** A game whose payoffs come from a function. What the function returns is checked at every call. */
export function functionGame(options: FunctionGameOptions): Game {
  checkKeys("functionGame", options, [
    "actionCounts",
    "payoffRange",
    "payoffs",
    "welfare",
    "playerNames",
    "actionNames",
  ]);
  const layout = checkLayout(options);
  const players = layout.actionCounts.length;
  const min = checkNumber("payoffRange.min", options.payoffRange?.min);
  const max = checkNumber("payoffRange.max", options.payoffRange.max, { min });
  const slack = ROUNDING * Math.max(Math.abs(min), Math.abs(max));
  return {
    ...layout,
    payoffRange: { min, max },
    evaluate(profile: Profile, payoffs: Float64Array): number {
      const given = options.payoffs(profile);
      checkLength("The result of payoffs()", given, players, "player");
      let sum = 0;
      for (let player = 0; player < players; player++) {
        const payoff = given[player];
        if (!(Number.isFinite(payoff) && payoff >= min - slack && payoff <= max + slack)) {
          throw new InputError(
            `payoffs() gave player ${player} ${quote(payoff)} at profile ${quote(Array.from(profile))}. ` +
              `Return a number from ${min} to ${max}, or widen payoffRange.`,
          );
        }
        payoffs[player] = payoff;
        sum += payoff;
      }
      return options.welfare ? checkNumber("The result of welfare()", options.welfare(profile, payoffs)) : sum;
    },
  };
}

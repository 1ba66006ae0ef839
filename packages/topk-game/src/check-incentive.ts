import { InputError } from "@counterplay/checks";
import type { Incentive } from "@counterplay/ranked-lists";
import { noiseNames } from "@counterplay/ranked-lists";
import { topKGame } from "./market.js";

/** For one user: distinct scores, ties, and both ends of the range. */
const SCORES = [[1], [0], [0.9], [0.5], [0.5], [0.2], [0], [1], [0.7]];
const SLACK = 1e-9;

/** Tries an incentive on many small games, and throws an `InputError` that says which rule it breaks, if any. */
export function checkIncentive(incentive: Incentive): void {
  for (const noise of noiseNames) {
    for (const beta of [0, 0.1, 2]) {
      for (const k of [1, 2, 5]) {
        for (const creators of [1, 3, 7]) checkOn({ k, beta, noise, creators, relevance: SCORES, incentive });
      }
    }
  }
}

function checkOn(options: Parameters<typeof topKGame>[0]): void {
  const game = topKGame(options);
  const { min, max } = game.payoffRange;
  const payoffs = new Float64Array(game.actionCounts.length);
  const again = new Float64Array(SCORES.length);
  for (const start of SCORES.keys()) {
    const profile = game.actionCounts.map((_, creator) => (start + creator) % SCORES.length);
    const setting = `at k = ${game.k} and beta = ${game.beta}, with the scores ${profile.map((item) => SCORES[item]).join(", ")}`;
    game.evaluate(profile, payoffs);
    const outside = payoffs.find((pay) => pay < min - SLACK || pay > max + SLACK);
    if (outside !== undefined) {
      throw new InputError(
        `The incentive paid ${outside} ${setting}, outside ${min} to ${max}. Give it a payRange that covers this.`,
      );
    }
    game.deviationPayoffs(profile, 0, again);
    if (Math.abs(again[start] - payoffs[0]) > SLACK * Math.max(1, max - min)) {
      throw new InputError(
        `The incentive paid ${payoffs[0]} and then ${again[start]} ${setting}. Pay must depend on the list alone.`,
      );
    }
  }
}

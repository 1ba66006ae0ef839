import { range } from "@counterplay/forecasters/vectors";
import type { Scenario } from "../environment.js";
import { knowing } from "../scenarios/knowing.js";
import { packShares, unpackShares } from "../small-scale/shares.js";
import { type LargeGame, type LargeGameData, largeGame, sharesOf } from "./game.js";
import { type LinearCaseData, linearCase } from "./linear-case.js";
import { clipToUnit } from "./populations.js";
import { certain, meanResponse, pointFixedPoint } from "./solve.js";

export interface LargeScaleScenario extends Scenario {
  readonly game: LargeGame;
}

/** A reaction of β = −1.25, which is enough to make the naive forecast swing ever wider. */
const AVOIDERS: LinearCaseData = { spread: 0.4, crowding: -1, bias: -0.1 };

/** A fresh population each day, which takes the shares shown as certain. By default, the linear case. */
export function largeScaleScenario(data: LargeGameData | LinearCaseData = AVOIDERS): LargeScaleScenario {
  const game = largeGame(isLinear(data) ? linearCase(data).data : data);
  const { slots } = game;
  const slotNames = packShares(range(slots).map((slot) => `share in slot ${slot}`));
  let settled: readonly number[] | undefined;
  return {
    series: { slots: slotNames.length, signals: 1, floor: 0, ceiling: 1 },
    historyDays: 0,
    slotNames,
    game,
    start(rng) {
      let today = game.populations[0];
      return {
        nextDay(): number {
          today = game.draw(rng);
          return 0;
        },
        respond(shown) {
          const choices = game.choices(game.moments(certain(unpackShares(shown ?? undefined, slots))));
          return packShares(sharesOf(slots, choices, today)).map(clipToUnit);
        },
        expected: (shown) => packShares(meanResponse(game, unpackShares(shown, slots))),
        oracle: () => knowing(() => (settled ??= packShares(pointFixedPoint(game)))),
      };
    },
  };
}

function isLinear(data: LargeGameData | LinearCaseData): data is LinearCaseData {
  return ["crowding", "bias"].some((key) => key in Object(data));
}

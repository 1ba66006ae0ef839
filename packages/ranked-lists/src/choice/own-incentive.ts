import { InputError } from "@counterplay/checks";
import { TILE } from "../../assembly/shared.js";
import type { Incentive } from "../incentive.js";
import { needsQuadrature, type Rules } from "../rules.js";

/** What a user's own incentive is worked out from, as in assembly/choice/rules.ts. */
interface TileArrays {
  readonly listScores: Float64Array;
  readonly listPlaces: Int32Array;
  readonly listPay: Float64Array;
  readonly listEngagement: Float64Array;
  readonly runnersUp: Float64Array;
  readonly totalPulls: Float64Array;
  readonly satisfactions: Float64Array;
}

/** Shows each list of a tile to a user's own incentive, place by place, and turns its entries' pulls into its pay. */
export function ownIncentivePayer(
  incentive: Incentive,
  rules: Rules,
  tile: TileArrays,
): (count: number, ranks: number) => void {
  const { k, beta } = rules;
  const { listScores, listPlaces, listPay, listEngagement } = tile;
  const isGaussian = needsQuadrature(rules);
  const [scores, chances, engagement, pay] = [0, 1, 2, 3].map(() => new Float64Array(k));
  const list = { scores, chances, engagement, satisfaction: 0, runnerUp: 0, beta };

  function spellOut(user: number, ranks: number): void {
    list.satisfaction = tile.satisfactions[user];
    list.runnerUp = tile.runnersUp[user];
    for (let entry = user, place = 0; entry < ranks * TILE; entry += TILE) {
      const taken = listPlaces[entry];
      for (const end = place + taken; place < end; place++) {
        scores[place] = listScores[entry];
        chances[place] = listPay[entry] / tile.totalPulls[user] / taken;
        engagement[place] = isGaussian ? listEngagement[entry] / taken : chances[place] * list.satisfaction;
        pay[place] = 0;
      }
    }
  }

  /** Neighbouring entries of equal score get the mean pay of all their places. */
  function collect(user: number, ranks: number): void {
    for (let first = user, place = 0; first < ranks * TILE; ) {
      let end = first;
      let taken = 0;
      for (; end < ranks * TILE && listScores[end] === listScores[first]; end += TILE) taken += listPlaces[end];
      let total = 0;
      for (const last = place + taken; place < last; place++) total += pay[place];
      if (!Number.isFinite(total)) {
        throw new InputError(
          `The incentive paid ${total} for the scores ${scores.join(", ")}. Pay must be a finite number.`,
        );
      }
      for (; first < end; first += TILE) listPay[first] = taken && (total * listPlaces[first]) / taken;
    }
  }

  return (count, ranks) => {
    for (let user = 0; user < count; user++) {
      spellOut(user, ranks);
      incentive.pay(list, pay);
      collect(user, ranks);
    }
  };
}

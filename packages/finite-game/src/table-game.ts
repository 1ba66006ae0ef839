import { checkKeys, checkNumber } from "@counterplay/checks";
import type { Game, Profile } from "./game.js";
import { checkLayout, checkLength, type Layout } from "./layout.js";
import { profileCount } from "./profiles.js";

export interface TableGameOptions extends Layout {
  /** Every player's payoff for each profile in turn. The first player's action changes fastest. */
  readonly payoffs: ArrayLike<number>;
  /** One number for each profile, in the same order. The default is the sum of the payoffs. */
  readonly welfare?: ArrayLike<number>;
}

/** A game with its tables, laid out as in `TableGameOptions`. */
export interface TableGame extends Game {
  readonly payoffTable: Float64Array;
  readonly welfareTable: Float64Array;
}

/** A game whose payoffs are listed. The lists are copied. */
export function tableGame(options: TableGameOptions): TableGame {
  checkKeys(
    "tableGame",
    options,
    ["actionCounts", "payoffs", "welfare", "playerNames", "actionNames"],
    ["title", "file"],
  );
  const layout = checkLayout(options);
  const { actionCounts } = layout;
  const players = actionCounts.length;
  const profiles = profileCount(layout);
  const payoffTable = copyTable("payoffs", options.payoffs, profiles * players, "player in each profile");
  const welfareTable = options.welfare
    ? copyTable("welfare", options.welfare, profiles, "profile")
    : sumRows(payoffTable, players);
  return {
    ...layout,
    payoffTable,
    welfareTable,
    payoffRange: rangeOf(payoffTable),
    evaluate(profile: Profile, payoffs: Float64Array): number {
      let row = 0;
      for (let player = players - 1; player >= 0; player--) row = row * actionCounts[player] + profile[player];
      for (let player = 0; player < players; player++) payoffs[player] = payoffTable[row * players + player];
      return welfareTable[row];
    },
  };
}

function copyTable(name: string, values: ArrayLike<number>, length: number, each: string): Float64Array {
  checkLength(name, values, length, each);
  for (let index = 0; index < length; index++) {
    if (!Number.isFinite(values[index])) checkNumber(`${name}[${index}]`, values[index]);
  }
  return new Float64Array(values);
}

function sumRows(table: Float64Array, width: number): Float64Array {
  const sums = new Float64Array(table.length / width);
  for (let row = 0; row < sums.length; row++) {
    for (let column = 0; column < width; column++) sums[row] += table[row * width + column];
  }
  return sums;
}

function rangeOf(values: Float64Array): Game["payoffRange"] {
  let min = Infinity;
  let max = -Infinity;
  for (let index = 0; index < values.length; index++) {
    min = Math.min(min, values[index]);
    max = Math.max(max, values[index]);
  }
  return { min, max };
}

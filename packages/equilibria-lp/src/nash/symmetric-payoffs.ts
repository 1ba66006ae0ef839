import {
  deviationPayoffs,
  deviationWelfare,
  type Game,
  multisetCount,
  nextMultiset,
  profileTaking,
  type SeparateAudiences,
  type Symmetry,
} from "@counterplay/finite-game";
import { type MixedPayoffs, rangeOf } from "./mixed-payoffs.js";
import type { Tick } from "./types.js";

/** Ways for the rivals to choose × the options that are told apart, in all parts together. */
const MOST_TERMS = 5e6;
/** The logarithm of a chance that no longer counts. */
const NEGLIGIBLE = -45;

/** A part of pay and welfare that depends only on how many players take each kind of option. */
interface Part {
  readonly kindOf: readonly number[];
  readonly kinds: number;
  /** For each way for the rivals to choose: the logarithm of its number of orders. */
  readonly logOrders: Float64Array;
  /** For each way and each kind: how many rivals take it, and the pay and the welfare if she does. */
  readonly counts: Float64Array;
  readonly pay: Float64Array;
  readonly welfare: Float64Array;
}

type Fill = (taken: readonly number[], counts: Float64Array, pay: Float64Array, welfare: Float64Array) => void;

/** The payoffs when all players use one mix of the options, or nothing if that is too large to work out. */
export function symmetricPayoffs(game: Game, symmetry: Symmetry, tick: Tick): MixedPayoffs | undefined {
  const [options] = game.actionCounts;
  const rivals = game.actionCounts.length - 1;
  const { audiences } = symmetry;
  const kinds = !audiences ? options : audiences.sharedOption === null ? 2 : 3;
  if (multisetCount(rivals, kinds) * kinds * (audiences ? options : 1) > MOST_TERMS) return undefined;
  const everyOption = Array.from({ length: options }, (_, option) => option);
  const parts = audiences
    ? everyOption
        .filter((option) => option !== audiences.sharedOption)
        .map((option) => audiencePart(audiences, option, everyOption, rivals, tick))
    : [
        tabulatePart(everyOption, options, rivals, tick, (taken, _, pay, welfare) => {
          const profile = profileTaking(symmetry, [0, ...taken]);
          deviationPayoffs(game, profile, 0, pay);
          deviationWelfare(game, profile, 0, welfare);
        }),
      ];
  const width = Math.min(
    parts.reduce((sum, { pay }) => sum + rangeOf(pay).width, 0),
    game.payoffRange.max - game.payoffRange.min,
  );
  return {
    sizes: [options],
    ranges: [width],
    floors: [0],
    values(probabilities, values, slopes) {
      values.fill(0);
      slopes?.fill(0);
      for (const part of parts) addMeans(part, part.pay, probabilities, values, slopes);
    },
    welfare(probabilities) {
      const values = new Float64Array(options);
      for (const part of parts) addMeans(part, part.welfare, probabilities, values);
      return values.reduce((sum, value, option) => sum + value * probabilities[option], 0);
    },
  };
}

/** An audience tells apart only its own option, any other, and the shared one. */
function audiencePart(
  { sharedOption, outcome }: SeparateAudiences,
  option: number,
  options: readonly number[],
  rivals: number,
  tick: Tick,
): Part {
  const kindOf = options.map((each) => (each === option ? 0 : each === sharedOption ? 2 : 1));
  return tabulatePart(kindOf, sharedOption === null ? 2 : 3, rivals, tick, (_, [own, , shared = 0], pay, welfare) => {
    for (const kind of pay.keys()) {
      const result = outcome(option, own + Number(kind === 0), shared + Number(kind === 2));
      pay[kind] = [result.ownPay, result.otherPay, result.sharedPay][kind];
      welfare[kind] = result.welfare;
    }
  });
}

function tabulatePart(kindOf: readonly number[], kinds: number, rivals: number, tick: Tick, fill: Fill): Part {
  const ways = multisetCount(rivals, kinds);
  const [counts, pay, welfare] = [0, 1, 2].map(() => new Float64Array(ways * kinds));
  const logOrders = new Float64Array(ways);
  const taken = new Array<number>(rivals).fill(0);
  for (let way = 0; way < ways; way++, nextMultiset(taken, kinds)) {
    if (way % 64 === 0) tick("tabulating", way / ways);
    const [own, paid, total] = [counts, pay, welfare].map((all) => all.subarray(way * kinds, (way + 1) * kinds));
    for (const [seat, kind] of taken.entries()) logOrders[way] += Math.log((seat + 1) / ++own[kind]);
    fill(taken, own, paid, total);
  }
  return { kindOf, kinds, logOrders, counts, pay, welfare };
}

/** Adds each option's mean of `amounts` to `values`, and their slopes in the log-probabilities to `slopes`. */
function addMeans(
  { kindOf, kinds, logOrders, counts }: Part,
  amounts: Float64Array,
  probabilities: Float64Array,
  values: Float64Array,
  slopes?: Float64Array,
): void {
  const chances = new Float64Array(kinds);
  for (const [option, kind] of kindOf.entries()) chances[kind] += probabilities[option];
  const logs = chances.map((chance) => Math.max(Math.log(chance), -1e6));
  const [means, meanSlopes] = [new Float64Array(kinds), new Float64Array(kinds * kinds)];
  for (let way = 0, first = 0; way < logOrders.length; way++, first += kinds) {
    let log = logOrders[way];
    for (let kind = 0; kind < kinds; kind++) log += counts[first + kind] * logs[kind];
    if (log < NEGLIGIBLE) continue;
    const chance = Math.exp(log);
    for (let kind = 0; kind < kinds; kind++) means[kind] += chance * amounts[first + kind];
    for (let other = 0; slopes && other < kinds; other++) {
      const weight = chance * counts[first + other];
      for (let kind = 0; weight > 0 && kind < kinds; kind++)
        meanSlopes[other * kinds + kind] += weight * amounts[first + kind];
    }
  }
  const options = kindOf.length;
  for (let option = 0; option < options; option++) {
    values[option] += means[kindOf[option]];
    const share = probabilities[option] / chances[kindOf[option]];
    for (let row = 0; slopes && share > 0 && row < options; row++)
      slopes[row * options + option] += share * meanSlopes[kindOf[option] * kinds + kindOf[row]];
  }
}

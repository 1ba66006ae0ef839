import type { Arrays, KernelLoader, Layout } from "@counterplay/kernel-tools";
import { BACKWARD, TILE } from "../../assembly/shared.js";
import type { Kernels } from "../kernels.generated.js";
import { LONGEST_LIST } from "../limits.js";
import { needsQuadrature, type Rules } from "../rules.js";
import { fillNormalTable, MOST_NODES, TABLE_LENGTH } from "./normal-table.js";
import { ownIncentivePayer } from "./own-incentive.js";

/** The standard deviation of Gumbel noise of scale 1. */
const GUMBEL_DEVIATION = Math.PI / Math.sqrt(6);

/** The arrays that assembly/choice describes, for lists of up to this many entries. */
function choiceLayout(longest: number) {
  // Marginal pay adds the runner-up to a list.
  const entries = longest + 1;
  return {
    listScores: [Float64Array, TILE * entries],
    listPlaces: [Int32Array, TILE * entries],
    listPay: [Float64Array, TILE * entries],
    listEngagement: [Float64Array, TILE * entries],
    fullScores: [Float64Array, TILE * longest],
    fullPlaces: [Int32Array, TILE * longest],
    satisfactionsWithout: [Float64Array, TILE * longest],
    runnersUp: [Float64Array, TILE],
    totalPulls: [Float64Array, TILE],
    satisfactions: [Float64Array, TILE],
    hitWorths: [Float64Array, LONGEST_LIST + 1],
    nodes: [Float64Array, MOST_NODES],
    joint: [Float64Array, MOST_NODES],
    hazards: [Float64Array, MOST_NODES * entries],
    normalTable: [Float64Array, TABLE_LENGTH],
  } satisfies Layout;
}

type ChoiceArrays = Arrays<ReturnType<typeof choiceLayout>>;

/** What assembly/choice/index.ts exports. A game's kernels include these, so that all work in one memory. */
export type ChoiceKernels = Pick<
  Kernels,
  "choose" | "setGrid" | "payLists" | "findHitWorths" | "setRules" | "setListShape"
>;

/** Kernels that can turn lists into choices and pay. */
export interface Chooser<K extends ChoiceKernels, L extends Layout> {
  readonly kernels: K;
  readonly arrays: Arrays<L> & ChoiceArrays;
  /** Puts these rules in force. */
  adopt(rules: Rules): void;
}

export function loadChooser<K extends ChoiceKernels, L extends Layout>(
  loadKernels: KernelLoader<K>,
  entries: number,
  own: L,
): Chooser<K, L> {
  let current: Rules | undefined;
  let gridK = 0;
  let payOwn: ((count: number, ranks: number) => void) | undefined;
  const { kernels, arrays } = loadKernels(
    { ...choiceLayout(entries), ...own },
    { payByOwnIncentive: (count: number, ranks: number) => payOwn?.(count, ranks) },
  ) as Omit<Chooser<K, L>, "adopt">;
  return {
    kernels,
    arrays,
    adopt(rules) {
      if (rules === current) return;
      const { k, beta, incentive, scheme, engagementShare } = rules;
      const isGaussian = needsQuadrature(rules);
      if (isGaussian && gridK !== k) {
        kernels.setGrid(...fillNormalTable(k, arrays.nodes, arrays.normalTable));
        gridK = k;
      }
      payOwn = typeof incentive === "string" ? undefined : ownIncentivePayer(incentive, rules, arrays);
      kernels.setRules(k, isGaussian ? beta * GUMBEL_DEVIATION : beta, isGaussian, scheme, engagementShare ?? 0);
      if (scheme === BACKWARD) kernels.findHitWorths();
      current = rules;
    },
  };
}

import { InputError } from "@counterplay/checks";
import { type Arrays, type KernelLoader, type Layout, roundUp } from "@counterplay/kernel-tools";
import { BY_CHOICE, SHAPLEY, TILE } from "../../assembly/shared.js";
import { loadChooser } from "../choice/chooser.js";
import type { Kernels } from "../kernels.generated.js";
import type { Levers } from "../levers.js";
import { type Rules, shapleyRules } from "../rules.js";
import { groupUsers } from "./groups.js";

const MOST_SCORES = 100_000_000;
/** Up to this many records, each creator keeps her own field between turns. Past it they would not stay in cache. */
const MOST_KEPT_RECORDS = 200_000;

export interface LiveMarket {
  readonly creators: number;
  /** Each user's weight in welfare. */
  readonly weights: Float64Array;
  readonly levers: Levers;
  /** Whether a score can be below 0. */
  readonly hasNegatives: boolean;
}

/** Users' lists that follow creators' offers one change at a time, under any levers. All creators start absent. */
export interface LiveLists {
  /** The user at each place of `offer` and `userPay`, which keep together those who have one K and one beta. */
  readonly order: Int32Array;
  /** The scores to place or try, which the caller writes. */
  readonly offer: Float64Array;
  /** Each user's part of the tracked pay. The caller clears it. */
  readonly userPay: Float64Array;
  place(creator: number): void;
  /** It overwrites `offer`. */
  remove(creator: number): void;
  /** What she would be paid for `offer`, if the others stayed. Adds `tracked` times each user's part to `userPay`. */
  tryOffer(creator: number, tracked?: number): number;
  /** What a creator who is present is paid. */
  pay(creator: number): number;
  /** Writes each creator's pay, which is 0 for the absent, and returns the welfare. */
  evaluate(payoffs: Float64Array): number;
  /** Each user's expected utility at the last `evaluate`, in the users' own order. */
  satisfactions(): Float64Array;
}

/** Refuses a market that would not fit in memory, before any is taken. */
export function checkLiveSize(creators: number, users: number): void {
  if (creators * users <= MOST_SCORES) return;
  const [makers, audience, most] = [creators, users, MOST_SCORES].map((count) => count.toLocaleString("en"));
  throw new InputError(
    `${makers} creators for ${audience} users are more than the limit of ${most} scores. Use fewer.`,
  );
}

/** The arrays that assembly/live describes. */
function liveLayout(users: number, creators: number, depth: number, slots: number) {
  const stride = roundUp(users, 32);
  const perUser = [Float64Array, stride] as const;
  return {
    offer: perUser,
    rows: [Float64Array, stride * creators],
    listLengths: [Int32Array, users],
    topCreators: [Int32Array, depth * users],
    topScores: [Float64Array, depth * users],
    lastShown: perUser,
    firstUnshown: perUser,
    lastKept: perUser,
    changedAt: [Int32Array, users],
    listCreators: [Int32Array, TILE * (depth + 1)],
    payWeights: perUser,
    userPay: perUser,
    reached: [Int32Array, stride + 4],
    fields: [Float64Array, 6 * (users + 1) * slots],
    recordedAt: [Int32Array, users * slots],
    creatorPay: [Float64Array, creators],
    userSatisfactions: perUser,
  } satisfies Layout;
}

/** `loadKernels` is this package's, or that of one whose kernels include these and work on the arrays of `own`. */
export function loadLiveLists<K extends Kernels, L extends Layout>(
  loadKernels: KernelLoader<K>,
  { creators, weights, levers, hasNegatives }: LiveMarket,
  own: L,
): { lists: LiveLists; kernels: K; arrays: Arrays<L> } {
  const users = weights.length;
  checkLiveSize(creators, users);
  const isShapley = ({ rules }: { rules: Rules }): boolean => rules.scheme === SHAPLEY;
  const depth = levers.parts.some(isShapley) ? creators : Math.min(creators, levers.k + 1);
  const slots = creators * users <= MOST_KEPT_RECORDS ? creators : 1;
  const layout = liveLayout(users, creators, depth, slots);
  const loaded = loadChooser(loadKernels, depth + 1, { ...layout, ...own } as typeof layout);
  const { kernels, arrays, adopt } = loaded;
  const { order, groups } = groupUsers(levers, users, hasNegatives);
  const { offer, creatorPay, userSatisfactions } = arrays;
  const payWeights = levers.payWeights ?? weights;
  for (let place = 0; place < users; place++) {
    arrays.listLengths[place] = levers.personal?.k[order[place]] ?? levers.k;
    arrays.payWeights[place] = payWeights[order[place]];
  }
  arrays.rows.fill(-Infinity);
  // So that the padding after the last user is never taken for a tie.
  for (const cutoffs of [arrays.lastShown, arrays.firstUnshown]) cutoffs.fill(Infinity);
  kernels.setMarket(users, creators, depth, offer.byteLength);

  const isPresent = new Uint8Array(creators);
  let present = 0;
  let fieldOwner = -1;

  function place(creator: number, stays: number): void {
    present += stays - isPresent[creator];
    isPresent[creator] = stays;
    kernels.placeOffer(creator);
  }

  function slotOf(creator: number): number {
    if (slots === creators) return creator;
    if (creator !== fieldOwner) arrays.recordedAt.fill(0);
    fieldOwner = creator;
    return 0;
  }

  function payFor(creator: number, scores: number, tracked: number): number {
    const rivals = present - isPresent[creator];
    let pay = 0;
    for (const { first, end, formula, others } of groups) {
      if (formula) {
        adopt(formula.rules);
        const count = kernels.findReached(creator, scores, first, end);
        const { choiceRate, gainRate } = formula;
        pay += kernels.payByFormula(creator, slotOf(creator), scores, count, rivals, choiceRate, gainRate, tracked);
      }
      for (const part of others) {
        adopt(isShapley(part) ? shapleyRules(rivals + 1) : part.rules);
        const count = kernels.findReached(creator, scores, first, end);
        pay += part.rate * kernels.payByLists(creator, scores, count, rivals, tracked * part.rate);
      }
    }
    return pay;
  }

  function evaluate(payoffs: Float64Array): number {
    creatorPay.fill(0);
    for (const { first, end, parts } of groups) {
      for (const part of parts) {
        adopt(isShapley(part) ? shapleyRules(Math.max(1, present)) : part.rules);
        kernels.payEveryone(first, end, present, part.rate);
      }
      if (!parts.every(isShapley)) continue;
      adopt({ ...parts[0].rules, scheme: BY_CHOICE });
      kernels.payEveryone(first, end, present, 0);
    }
    payoffs.set(creatorPay);
    let welfare = 0;
    for (let at = 0; at < users; at++) welfare += weights[order[at]] * userSatisfactions[at];
    return welfare;
  }

  const lists: LiveLists = {
    order,
    offer: offer.subarray(0, users),
    userPay: arrays.userPay.subarray(0, users),
    place: (creator) => place(creator, 1),
    remove(creator) {
      offer.fill(-Infinity, 0, users);
      place(creator, 0);
    },
    tryOffer: (creator, tracked = 0) => payFor(creator, offer.byteOffset, tracked),
    pay: (creator) => payFor(creator, arrays.rows.byteOffset + creator * offer.byteLength, 0),
    evaluate,
    satisfactions() {
      const satisfactions = new Float64Array(users);
      for (let at = 0; at < users; at++) satisfactions[order[at]] = userSatisfactions[at];
      return satisfactions;
    },
  };
  return { lists, kernels, arrays: arrays as unknown as Arrays<L> };
}

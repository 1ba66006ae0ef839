import { BY_CHOICE, MARGINAL } from "../../assembly/shared.js";
import type { Levers } from "../levers.js";
import { needsQuadrature, type Rules } from "../rules.js";

type Part = Levers["parts"][number];

/** Neighbouring users who have one K and one beta, and so can be served together. */
export interface Group {
  readonly first: number;
  readonly end: number;
  readonly parts: readonly Part[];
  /** The parts that have a closed form, which one pass then pays together. */
  readonly formula?: { readonly rules: Rules; readonly choiceRate: number; readonly gainRate: number };
  readonly others: readonly Part[];
}

/** Sorts the users by K and beta. `order` has the user at each place. */
export function groupUsers(
  levers: Levers,
  users: number,
  hasNegatives: boolean,
): { order: Int32Array; groups: Group[] } {
  const order = Int32Array.from({ length: users }, (_, user) => user);
  if (!levers.personal) return { order, groups: [group(0, users, levers.parts, hasNegatives)] };
  const { k, beta } = levers.personal;
  const compare = (one: number, other: number): number => k[one] - k[other] || beta[one] - beta[other];
  order.sort(compare);
  const groups: Group[] = [];
  for (let first = 0, end = 1; first < users; first = end++) {
    const user = order[first];
    while (end < users && compare(user, order[end]) === 0) end++;
    const parts = levers.parts.map(({ rules, rate }) => ({ rules: { ...rules, k: k[user], beta: beta[user] }, rate }));
    groups.push(group(first, end, parts, hasNegatives));
  }
  return { order, groups };
}

function group(first: number, end: number, parts: readonly Part[], hasNegatives: boolean): Group {
  // The closed form takes it that an entrant pushes the last entry off, and a blank need not be last.
  const hasFormula = ({ rules }: Part): boolean =>
    !hasNegatives && !needsQuadrature(rules) && (rules.scheme === BY_CHOICE || rules.scheme === MARGINAL);
  const closed = parts.filter(hasFormula);
  const others = parts.filter((part) => !hasFormula(part) && part.rate > 0);
  if (closed.length === 0) return { first, end, parts, others };
  const total = (share: (rules: Rules) => number): number =>
    closed.reduce((sum, { rules, rate }) => sum + rate * share(rules), 0);
  const choiceRate = total(({ scheme }) => Number(scheme === BY_CHOICE));
  const gainRate = total(({ scheme }) => Number(scheme === MARGINAL));
  const engagementShare = choiceRate && total((rules) => rules.engagementShare ?? 0) / choiceRate;
  const rules = { ...closed[0].rules, scheme: BY_CHOICE, engagementShare };
  return { first, end, parts, others, formula: { rules, choiceRate, gainRate } };
}

import { checkInteger, checkKeys, InputError } from "@counterplay/checks";
import { range, sum } from "@counterplay/forecasters/vectors";
import { bestSlot, tolerance } from "./choice.js";
import type { ActionProfile } from "./game.js";
import { checkList, checkNumbers } from "./plain-data.js";

const MAX_USERS = 200;
const MAX_SLOTS = 48;

type Table = readonly (readonly number[])[];

export interface CongestionGameData {
  readonly users: number;
  /** `costs[slot][load − 1]` is what each of `load` users in a slot pays. It must not fall as the load grows. */
  readonly costs: Table;
  /** `preferences[user][slot]` is taken off her cost there. */
  readonly preferences?: Table;
}

export interface CongestionGame {
  readonly users: number;
  readonly slots: number;
  cost(user: number, profile: ActionProfile): number;
  /** Rosenthal's potential: when one user moves, it changes by as much as her cost. */
  potential(profile: ActionProfile): number;
  /** Each user's best slot if the others choose independently, with `chances[user][slot]`. */
  bestResponses(chances: Table): number[];
  isEquilibrium(profile: ActionProfile): boolean;
}

export function congestionGame(data: CongestionGameData): CongestionGame {
  checkKeys("A congestion game", data, ["users", "costs", "preferences"]);
  const users = checkInteger("users", data.users, { min: 1, max: MAX_USERS });
  const slots = checkList("costs", data.costs, 2, MAX_SLOTS).length;
  const costs = checkCosts("costs", data.costs, users, slots);
  checkRising(costs);
  const preferences = checkList(
    "preferences",
    data.preferences ?? range(users).map(() => costs.map(() => 0)),
    users,
  ).map((row, user) => checkNumbers(`preferences[${user}]`, row, slots));
  const loadsOf = (profile: ActionProfile): number[] => {
    const loads = costs.map(() => 0);
    for (const slot of checkList("profile", profile, users)) {
      loads[checkInteger("A slot in the profile", slot, { min: 0, max: slots - 1 })]++;
    }
    return loads;
  };
  return {
    users,
    slots,
    cost: (user, profile) =>
      costs[profile[user]][loadsOf(profile)[profile[user]] - 1] - preferences[user][profile[user]],
    potential: (profile) =>
      sum(loadsOf(profile).map((load, slot) => sum(costs[slot].slice(0, load)))) -
      sum(profile.map((slot, user) => preferences[user][slot])),
    bestResponses(chances): number[] {
      const expected = costs.map((byLoad, slot) =>
        expectedCosts(
          byLoad,
          chances.map((row) => row[slot]),
        ),
      );
      return preferences.map((row, user) => bestSlot(row.map((liking, slot) => liking - expected[slot][user])));
    },
    isEquilibrium(profile): boolean {
      const loads = loadsOf(profile);
      return profile.every((own, user) => {
        const utilities = loads.map((load, slot) => preferences[user][slot] - costs[slot][load - Number(slot === own)]);
        return utilities[own] >= Math.max(...utilities) - tolerance(utilities);
      });
    },
  };
}

/**
 * Algorithm 4: takes over the moves of users, in order, so long as no two leave the same slot or enter the same one.
 * Users who stay put are passed over, or they would block the others.
 */
export function congestionUpdate(current: ActionProfile, responses: ActionProfile): number[] {
  const left = new Set<number>();
  const entered = new Set<number>();
  return current.map((from, user) => {
    const to = responses[user];
    if (to === from || left.has(from) || entered.has(to)) return from;
    left.add(from);
    entered.add(to);
    return to;
  });
}

export function checkCosts(name: string, costs: Table, users: number, slots: number): Table {
  return checkList(name, costs, slots).map((row, slot) => checkNumbers(`${name}[${slot}]`, row, users));
}

function checkRising(costs: Table): void {
  for (const [slot, row] of costs.entries()) {
    const fall = row.findIndex((cost, index) => index > 0 && cost < row[index - 1]);
    if (fall > 0) {
      throw new InputError(
        `costs[${slot}] falls from ${row[fall - 1]} to ${row[fall]} as the load grows. Use a Bayesian game for that.`,
      );
    }
  }
}

/** What each user expects to pay in one slot. A pass from each end keeps the work quadratic in the users. */
function expectedCosts(byLoad: readonly number[], chances: readonly number[]): number[] {
  // later[user][count]: her expected cost if `count` of the users before her come.
  const later = [byLoad];
  for (let user = chances.length - 1; user > 0; user--) {
    const next = later[0];
    later.unshift(next.slice(1).map((cost, count) => next[count] + chances[user] * (cost - next[count])));
  }
  const earlier = [1];
  return chances.map((chance, user) => {
    const expected = earlier.reduce((total, probability, count) => total + probability * later[user][count], 0);
    earlier.push(0);
    for (let count = user + 1; count > 0; count--) earlier[count] += chance * (earlier[count - 1] - earlier[count]);
    earlier[0] *= 1 - chance;
    return expected;
  });
}

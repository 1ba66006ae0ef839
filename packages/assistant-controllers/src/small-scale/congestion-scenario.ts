import { checkKeys, checkNumber, InputError } from "@counterplay/checks";
import { range, squaredDistance } from "@counterplay/forecasters/vectors";
import { categorical, integer, type Rng } from "@counterplay/rng";
import { knowing } from "../scenarios/knowing.js";
import { type CandidateScenario, type Candidates, isComplete, meanDay, perSignal } from "./candidates.js";
import { bestSlot } from "./choice.js";
import { type CongestionGame, type CongestionGameData, congestionGame, congestionUpdate } from "./congestion.js";
import { type ActionProfile, MAX_SIGNALS } from "./game.js";
import { checkList, checkProbabilities } from "./plain-data.js";
import { oneHot, packUsers, unpackUsers, userSlotNames } from "./shares.js";

export interface CongestionScenarioData extends CongestionGameData {
  /** Kinds of day, drawn at random and known to all. Each may replace the costs and preferences. */
  readonly publicSignals?: readonly (Partial<Omit<CongestionGameData, "users">> & { readonly probability: number })[];
}

export interface CongestionScenario extends CandidateScenario {
  /** One for each public signal. */
  readonly games: readonly CongestionGame[];
  candidates(signal: number): Candidates;
}

const THREE_COUNTERS: CongestionScenarioData = {
  users: 6,
  costs: [1, 1.3, 1.9].map((minutes) => range(6).map((ahead) => minutes * (ahead + 1))),
};

/** Example 1 with the payoffs of Table 2: alone, a user gets 2 in slot 0 and 1 in slot 1; together both get nothing. */
export function flappingScenario(): CongestionScenario {
  return congestionScenario({
    users: 2,
    costs: [
      [-2, 0],
      [-1, 0],
    ],
  });
}

/** The same users every day. A forecast is each user's chance of each slot. By default, six choose among three queues. */
export function congestionScenario(data: CongestionScenarioData = THREE_COUNTERS): CongestionScenario {
  checkKeys("A congestion scenario", data, ["users", "costs", "preferences", "publicSignals"]);
  const { publicSignals = [{ probability: 1 }], ...common } = data;
  const games = checkList("publicSignals", publicSignals, 1, MAX_SIGNALS).map((kind, signal) => {
    checkKeys(`publicSignals[${signal}]`, kind, ["probability", "costs", "preferences"]);
    const { probability, ...own } = kind;
    checkNumber(`publicSignals[${signal}].probability`, probability, { above: 0, max: 1 });
    return congestionGame({ ...common, ...own });
  });
  const chances = checkProbabilities(
    "The public signals' probabilities",
    publicSignals.map((kind) => kind.probability),
  );
  const { users, slots } = games[0];
  if (games.some((game) => game.slots !== slots)) {
    throw new InputError(
      `The costs of every public signal must have the same number of slots; the first has ${slots}.`,
    );
  }
  const candidates = profileCandidates(users, slots);
  const slotNames = userSlotNames(users, slots);
  const settled = perSignal((signal) => candidates.values(settle(games[signal])));
  return {
    series: { slots: slotNames.length, signals: games.length, floor: 0, ceiling: 1 },
    historyDays: 0,
    slotNames,
    games,
    candidates: () => candidates,
    start(rng) {
      let today = 0;
      const respond = (shown: readonly number[] | null): readonly number[] =>
        candidates.values(games[today].bestResponses(unpackUsers(shown, users, slots)));
      return {
        nextDay(): number {
          today = categorical(rng, chances);
          return today;
        },
        respond,
        expected: respond,
        oracle: () => knowing(() => settled(today)),
      };
    },
  };
}

/** All action profiles, which are never listed. */
function profileCandidates(users: number, slots: number): Candidates {
  const draw = (rng: Rng): number[] => range(users).map(() => integer(rng, slots));
  const values = (profile: ActionProfile): number[] => packUsers(profile.map((slot) => oneHot(slot, slots)));
  return {
    count: slots ** users,
    repeats: 1,
    first: draw,
    draw,
    values,
    accepts: isComplete,
    compare(samples, current) {
      const mean = meanDay(samples) as number[];
      const nearest = unpackUsers(mean, users, slots).map(bestSlot);
      return { nearest, distance: Math.sqrt(squaredDistance(values(current ?? nearest), mean)) };
    },
    update: congestionUpdate,
  };
}

/** Each round lowers the potential or, on a tie, moves users to lower slots, so no profile comes twice. */
function settle(game: CongestionGame): ActionProfile {
  const seen = new Set<string>();
  let profile = range(game.users).map((user) => user % game.slots);
  while (!seen.has(profile.join())) {
    seen.add(profile.join());
    profile = congestionUpdate(profile, game.bestResponses(profile.map((slot) => oneHot(slot, game.slots))));
  }
  return profile;
}

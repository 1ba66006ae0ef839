import type { CongestionScenario, PartpredPhase, PartpredSearch } from "@counterplay/assistant-controllers";
import { checkChoice } from "@counterplay/checks";
import { checkSettings } from "./compare.js";
import { buildScenario } from "./scenarios.js";
import { startRun } from "./task.js";

const MOST_DAYS = 1000;
const list = (users: readonly number[]): string =>
  `${users.length === 1 ? "user" : "users"} ${new Intl.ListFormat("en").format(users.map((user) => String(user + 1)))}`;

/** One day of the search. Each list gives every user's slot, from 0. */
export interface PartpredStep {
  readonly shown: readonly number[];
  /** Each user's best response to what was shown. */
  readonly chosen: readonly number[];
  /** What is shown the day after. */
  readonly next: readonly number[];
  readonly squaredError: number;
  /** What happened and what Partpred does about it, in sentences that count users from 1. */
  readonly words: readonly string[];
}

export interface PartpredStory {
  readonly slots: number;
  /** How many forecasts there are to choose from. */
  readonly candidates: number;
  readonly steps: readonly PartpredStep[];
  readonly mse: number;
}

/** Partpred's search on the `congestion` or `flapping` scenario, as in the first run of `compareInLoop`. */
export function partpredStory(name: string, seed = 0): PartpredStory {
  checkChoice("scenario", name, ["congestion", "flapping"]);
  const scenario = buildScenario({ scenario: name }).scenario as CongestionScenario;
  const loop = startRun(scenario, "partpred", checkSettings(name, scenario, { days: MOST_DAYS, seed }), 0);
  const [game] = scenario.games;
  const steps: PartpredStep[] = [];
  for (let day = loop.step(); day; day = loop.step()) {
    const [{ trials, candidate, phase }] = loop.controller.save() as PartpredSearch[];
    const { candidate: shown, nearest: chosen } = trials[day.day];
    const moves = { shown, chosen, next: candidate ?? shown };
    const opening = day.day === 0 ? ["Partpred knows nothing of the users' costs, so it starts with a guess."] : [];
    steps.push({ ...moves, squaredError: day.squaredError, words: [...opening, ...explain(moves, phase)] });
    if (phase === "converged" || phase === "exhausted") break;
  }
  return { slots: game.slots, candidates: scenario.candidates(0).count, steps, mse: loop.result().mse };
}

function explain(
  { shown, chosen, next }: Pick<PartpredStep, "shown" | "chosen" | "next">,
  phase: PartpredPhase,
): string[] {
  if (phase === "converged") {
    return [
      "Everyone did as forecast: the forecast came true.",
      "Nobody gains by moving alone, so this is an equilibrium. Partpred shows it from now on.",
    ];
  }
  const movers = [...shown.keys()].filter((user) => chosen[user] !== shown[user]);
  const happened = `Expecting the others to do as forecast, ${list(movers)} went elsewhere.`;
  if (phase === "exhausted") return [happened, "Every forecast has been tried, so Partpred keeps the closest."];
  if (phase === "exploring") return [happened, "Following them would repeat a forecast, so Partpred draws a new one."];
  const taken = movers.filter((user) => next[user] === chosen[user]);
  const held = movers.filter((user) => next[user] !== chosen[user]);
  const update = `The next forecast moves ${list(taken)} as observed.`;
  if (held.length === 0) return [happened, update];
  const reason = "copying two moves out of one place, or into one, could overshoot and flap";
  return [happened, update, `It holds back ${list(held)}: ${reason}.`];
}

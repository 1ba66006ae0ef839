import type { RuleOverrides, SimulateOptions } from "@counterplay/experiments";
import { readGame, simulate } from "@counterplay/experiments/node";
import type { Case } from "../case.js";

type Shape = [
  name: string,
  game: string,
  rounds: { binary: number; graded: number },
  options?: RuleOverrides & SimulateOptions,
];

const shapes: Shape[] = [
  ["one round", "10", { binary: 1, graded: 1 }],
  ["2 creators", "2", { binary: 20_000, graded: 2000 }],
  ["10 creators", "10", { binary: 20_000, graded: 2000 }],
  ["1,000 creators", "1000", { binary: 300, graded: 100 }],
  ["40 creators, K = 1", "40", { binary: 5000, graded: 1000 }, { k: 1 }],
  ["40 creators, K = 20", "40", { binary: 5000, graded: 200 }, { k: 20 }],
  ["40 creators, K = 40", "40", { binary: 5000, graded: 200 }, { k: 40 }],
  ["weighted users", "weighted", { binary: 5000, graded: 1000 }],
  ["exposure pay", "10", { binary: 10_000, graded: 1000 }, { incentive: "exposure" }],
  ["backward pay", "10", { binary: 10_000, graded: 500 }, { incentive: "backward" }],
  ["Gaussian noise", "10", { binary: 10_000, graded: 20 }, { noise: "gaussian" }],
  ["Hedge", "10", { binary: 200, graded: 5 }, { learner: "hedge" }],
  ["regret matching", "10", { binary: 200, graded: 5 }, { learner: "regret-matching" }],
  ["measured regret", "10", { binary: 200, graded: 5 }, { regret: true }],
];

/** Each shape of repeated play, on 0/1 and on graded relevance. */
export const playCases: Case[] = (["binary", "graded"] as const).flatMap((kind) =>
  shapes.map(([name, file, { [kind]: rounds }, { learner, regret, ...rules } = {}]) => ({
    name: `library simulate ${kind}, ${name}`,
    async prepare(bench) {
      const game = await readGame(bench.file(`${kind}-${file}.json`), rules);
      const run = (): unknown => simulate(game, { learner, regret, rounds, optimum: false, seed: bench.seed });
      return rounds > 1 ? { run, count: rounds, unit: "rounds" } : { run };
    },
  })),
);

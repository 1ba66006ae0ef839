import type { SolveNashOptions } from "@counterplay/creator-studies";
import type { Command } from "commander";
import { type GameOptions, openGame, withGame } from "../game-source.js";
import { count, decimalNumber, pick } from "../options.js";
import { describeNash, showNashProgress } from "../terminal/nash.js";
import { print } from "../terminal/output.js";
import { castOf } from "../terminal/players.js";
import { wrap } from "../terminal/text.js";

const MOST_ROWS = 60;

export function addNash(program: Command): void {
  const command = program
    .command("nash")
    .description("find pure and mixed Nash equilibria")
    .option("--pure", "look for pure equilibria alone")
    .option("--starts <n>", "find the pure ones by settling from so many random starts", count)
    .option("--time-limit <seconds>", "stop then, with what was found (default: 60)", decimalNumber);
  withGame(command).action(runNash);
}

// No SIGINT listener here: it would wait for the search to pause, whereas without one Ctrl-C acts at once.
async function runNash(file: string, options: GameOptions & SolveNashOptions): Promise<void> {
  const { game, solveNash } = await openGame(file, options);
  const result = await solveNash(game, {
    ...pick(options, ["pure", "starts", "timeLimit", "seed"]),
    onProgress: showNashProgress,
  });
  const { equilibria, complete, notes } = result;
  const most = Math.max(3, Math.floor(MOST_ROWS / (equilibria[0]?.mixes.length ?? 1)));
  const kind = options.pure ? "pure " : complete ? "extreme " : "";
  const found = `${equilibria.length.toLocaleString("en")} ${kind}${equilibria.length === 1 ? "equilibrium" : "equilibria"}`;
  const verdict = complete ? `The game has ${found}.` : `Found ${found}; there may be more.`;
  const left = equilibria.length > most ? [`The ${most} of most welfare are shown, and --json lists all.`] : [];
  print(options, result, () => [
    ...equilibria
      .slice(0, most)
      .map((equilibrium, index) => describeNash(`Equilibrium ${index + 1}`, equilibrium, castOf(game))),
    wrap([verdict, ...left, ...notes].join(" ")),
  ]);
}

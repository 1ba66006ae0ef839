import type { Anarchy } from "@counterplay/creator-studies";
import type { PriceOfAnarchyOptions, Progress } from "@counterplay/equilibria-lp";
import { type Command, Option } from "commander";
import { type GameOptions, openGame, withGame } from "../game-source.js";
import { decimalNumber } from "../options.js";
import { describeEquilibrium } from "../terminal/equilibrium.js";
import { print, showProgress } from "../terminal/output.js";
import { castOf } from "../terminal/players.js";
import { facts } from "../terminal/table.js";
import { figure } from "../terminal/text.js";

export function addPoa(program: Command): void {
  const concept = new Option("--concept <name>", "coarse correlated or correlated equilibrium");
  const solver = new Option("--solver <name>", "the linear programming back end");
  const command = program
    .command("poa")
    .description("find the worst equilibrium and the exact price of anarchy")
    .addOption(concept.choices(["cce", "ce"]).default("cce"))
    .option("--best", "find the best equilibrium too")
    .addOption(solver.choices(["highs", "js"]).default("highs"))
    .option("--time-limit <seconds>", "time allowed for each equilibrium (default: 600)", decimalNumber);
  withGame(command).action(runPoa);
}

// No SIGINT listener here: it would wait for the search to pause, whereas without one Ctrl-C acts at once.
async function runPoa(file: string, options: GameOptions & PriceOfAnarchyOptions): Promise<void> {
  const [{ game, solveGame }, { quickHighsSolver, timeoutGuard }] = await Promise.all([
    openGame(file, options),
    import("@counterplay/equilibria-lp/node"),
  ]);
  const solver = options.solver === "js" ? "js" : quickHighsSolver();
  const { concept, best, timeLimit } = options;
  const result = await solveGame(game, { concept, best, timeLimit, solver, onProgress, guard: timeoutGuard });
  const cast = castOf(game);
  print(options, result, () => [
    ...describeEquilibrium("Worst", result.worst, cast),
    ...(result.best ? describeEquilibrium("Best", result.best, cast) : []),
    summary(result),
  ]);
}

function onProgress({ stage, done }: Progress): void {
  if (stage === "tabulating") showProgress("Tabulating", done);
  else showProgress("Solving");
}

function summary({ optimum, worst, best, poa, bound, method }: Anarchy): string {
  return facts({
    optimum: figure(optimum.welfare),
    "worst equilibrium": figure(worst.welfare),
    "best equilibrium": best ? figure(best.welfare) : null,
    "price of anarchy": poa === null ? "none: welfare is not positive" : figure(poa),
    "theoretical bound": bound !== null && figure(bound),
    search: method,
  });
}

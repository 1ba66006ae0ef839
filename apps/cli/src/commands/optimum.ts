import type { Command } from "commander";
import { type GameOptions, openGame, withGame } from "../game-source.js";
import { print, showProgress } from "../terminal/output.js";
import { facts } from "../terminal/table.js";
import { figure } from "../terminal/text.js";
import { withThreads } from "../threads.js";

export function addOptimum(program: Command): void {
  const command = program
    .command("optimum")
    .description("find the profile with the most welfare, and a proven upper bound");
  withGame(command).action(runOptimum);
}

async function runOptimum(file: string, options: GameOptions): Promise<void> {
  const { game, optimumTask } = await openGame(file, options);
  const optimum = await withThreads(options, (run) => {
    showProgress("Searching for the optimum");
    return run(optimumTask, { game, seed: options.seed });
  });
  print(options, optimum, () => [
    facts({
      welfare: figure(optimum.welfare),
      "upper bound": optimum.upperBound === null ? "none known" : figure(optimum.upperBound),
      exact: optimum.exact ? "yes" : "no: this is the best that the search found",
      profile: "profile" in optimum && optimum.profile.join(","),
      positions: "positions" in optimum && "given with --json",
    }),
  ]);
}

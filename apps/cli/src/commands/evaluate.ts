import type { Command } from "commander";
import { type GameOptions, openGame, withGame } from "../game-source.js";
import { wholeNumbers } from "../options.js";
import { print } from "../terminal/output.js";
import { castOf } from "../terminal/players.js";
import { facts, table } from "../terminal/table.js";
import { figure } from "../terminal/text.js";
import { withThreads } from "../threads.js";

export function addEvaluate(program: Command): void {
  const command = program
    .command("evaluate")
    .description("give each creator's pay and the users' welfare at one profile")
    .requiredOption("--profile <list>", "each creator's position from 0 in her own list, as in 0,2,1", wholeNumbers);
  withGame(command).action(runEvaluate);
}

async function runEvaluate(file: string, options: GameOptions & { profile: number[] }): Promise<void> {
  const { profile } = options;
  const { game, evaluateTask } = await openGame(file, options);
  const result = await withThreads(options, (run) => run(evaluateTask, { game, profile }));
  const cast = castOf(game);
  print(options, result, () => [
    table(
      [cast.role, "action", "utility"],
      result.utilities.map((utility, player) => [
        cast.player(player),
        cast.action(player, profile[player]),
        figure(utility),
      ]),
    ),
    facts({ welfare: figure(result.welfare) }),
  ]);
}

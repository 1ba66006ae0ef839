import { InputError } from "@counterplay/checks";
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
    .option("--profile <list>", "each creator's position from 0 in her own list, as in 0,2,1", wholeNumbers)
    .option("--positions <matrix>", "for a game with tastes: a row for each creator, .npy or .csv");
  withGame(command).action(runEvaluate);
}

async function runEvaluate(
  file: string,
  options: GameOptions & { profile?: number[]; positions?: string },
): Promise<void> {
  const { profile, separator, decimal, sheet } = options;
  if (options.positions && options.leaveBelow !== undefined) {
    throw new InputError("--positions says where every creator stands, so nobody leaves. Leave out --leave-below.");
  }
  const { game, evaluateTask } = await openGame(file, options);
  const { readMatrix } = await import("@counterplay/datasets/node");
  const positions =
    options.positions === undefined ? undefined : await readMatrix(options.positions, { separator, decimal, sheet });
  const result = await withThreads(options, (run) => run(evaluateTask, { game, profile, positions }));
  const cast = castOf(game);
  print(options, result, () => [
    table(
      [cast.role, ...(profile ? ["action"] : []), "utility"],
      result.utilities.map((utility, player) => [
        cast.player(player),
        ...(profile ? [cast.action(player, profile[player])] : []),
        figure(utility),
      ]),
    ),
    facts({ welfare: figure(result.welfare) }),
  ]);
}

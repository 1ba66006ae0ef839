import type { GameDescription, RuleOverrides } from "@counterplay/creator-studies";
import type * as Games from "@counterplay/creator-studies/games";
import type { TableOptions } from "@counterplay/datasets";
import type { Command } from "commander";
import { type CommonOptions, pick, withCommonOptions, withParameters, withTableOptions } from "./options.js";

const RULE_OPTIONS = ["k", "beta", "noise", "incentive", "leaveBelow"] as const;

export type GameOptions = CommonOptions & TableOptions & RuleOverrides;

/** Adds the argument and the options of a command that reads a game file. */
export function withGame(command: Command): Command {
  command
    .argument("<game>", "a game file: JSON, YAML or Gambit .nfg")
    .optionsGroup("The rules (default: the game file's):");
  withParameters(command, RULE_OPTIONS, { k: null, beta: null, noise: null, incentive: null });
  return withCommonOptions(withTableOptions(command));
}

/** Reads the game of such a command, and loads what works on games. */
export async function openGame(file: string, options: GameOptions): Promise<{ game: GameDescription } & typeof Games> {
  const [games, { readGame }] = await Promise.all([
    import("@counterplay/creator-studies/games"),
    import("@counterplay/creator-markets/node"),
  ]);
  return { ...games, game: await readGame(file, pick(options, [...RULE_OPTIONS, "separator", "decimal", "sheet"])) };
}

import { dirname, isAbsolute, join } from "node:path";
import { errorText, InputError, isInputError, phrase } from "@counterplay/checks";
import type { Matrix, TableOptions } from "@counterplay/datasets";
import { readInput, readMatrix } from "@counterplay/datasets/node";
import {
  type GameDescription,
  isPolicyPath,
  parseGame,
  parsePolicy,
  type RuleOverrides,
  withRules,
} from "../game-file/index.js";

const MAX_BYTES = 256 * 2 ** 20;
const MAX_POLICY_BYTES = 2 ** 20;

const locate = (path: string, folder: string): string => (isAbsolute(path) ? path : join(folder, path));

/** Reads a game file, and the files that it may point to. The options say how to read a table, and what to change. */
export async function readGame(file: string, options: TableOptions & RuleOverrides = {}): Promise<GameDescription> {
  const { separator, decimal, sheet, ...rules } = options;
  async function loadMatrix(path: string, key: string): Promise<Matrix> {
    try {
      return await readMatrix(locate(path, dirname(file)), { separator, decimal, sheet });
    } catch (error) {
      throw isInputError(error)
        ? new InputError(phrase`${key}: ${errorText({ ...error.toData(), problem: "" })}${error.problem}`, {
            ...error.toData(),
            file,
            line: undefined,
          })
        : error;
    }
  }
  const text = new TextDecoder().decode(await readInput(file, MAX_BYTES));
  const game = await parseGame(text, { file, loadMatrix });
  const own = "incentive" in game && isPolicyPath(game.incentive) ? locate(game.incentive, dirname(file)) : undefined;
  return withRules(game, { ...rules, incentive: await readIncentive(rules.incentive ?? own) });
}

/** For the path of a policy file, that policy's name. Any other incentive stays as it is. */
export async function readIncentive<Given>(given: Given, folder = "."): Promise<Given | string> {
  if (!isPolicyPath(given)) return given;
  const file = locate(given, folder);
  return parsePolicy(new TextDecoder().decode(await readInput(file, MAX_POLICY_BYTES)), file);
}

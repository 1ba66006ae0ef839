import { dirname, isAbsolute, join } from "node:path";
import { errorText, InputError, isInputError, phrase } from "@counterplay/checks";
import type { Matrix, TableOptions } from "@counterplay/datasets";
import { readInput, readMatrix } from "@counterplay/datasets/node";
import { type GameDescription, parseGame, type RuleOverrides, withRules } from "../game-file/index.js";

const MAX_BYTES = 256 * 2 ** 20;

/** Reads a game file, and the matrix that it may point to. The options say how to read a table, and what to change. */
export async function readGame(file: string, options: TableOptions & RuleOverrides = {}): Promise<GameDescription> {
  const { separator, decimal, sheet, ...rules } = options;
  async function loadMatrix(path: string): Promise<Matrix> {
    try {
      return await readMatrix(isAbsolute(path) ? path : join(dirname(file), path), { separator, decimal, sheet });
    } catch (error) {
      throw isInputError(error)
        ? new InputError(phrase`relevance: ${errorText({ ...error.toData(), problem: "" })}${error.problem}`, {
            ...error.toData(),
            file,
            line: undefined,
          })
        : error;
    }
  }
  const text = new TextDecoder().decode(await readInput(file, MAX_BYTES));
  return withRules(await parseGame(text, { file, loadMatrix }), rules);
}

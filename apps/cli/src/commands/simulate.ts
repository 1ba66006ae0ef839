import { parameters } from "@counterplay/creator-markets/parameters";
import type { SimulateOptions, Simulation } from "@counterplay/creator-studies";
import type { Command } from "commander";
import { type GameOptions, openGame, withGame } from "../game-source.js";
import { LEARNER_OPTIONS, pick, withParameters } from "../options.js";
import { print, showProgress } from "../terminal/output.js";
import { type Cast, castOf } from "../terminal/players.js";
import { facts, table } from "../terminal/table.js";
import { figure, range } from "../terminal/text.js";
import { withThreads } from "../threads.js";

const PLAY_OPTIONS = ["rounds", "trials", ...LEARNER_OPTIONS] as const;

export function addSimulate(program: Command): void {
  const command = program
    .command("simulate")
    .description("let the creators of a game learn, and compare the welfare with the optimum")
    .option("--regret", "measure each creator's regret (slower)")
    .option("--no-optimum", "skip the search for the best welfare");
  const { rounds, trials, learner } = parameters;
  const defaults = {
    rounds: `${rounds.gameDefault}, or ${rounds.contentDefault} with tastes`,
    trials: trials.gameDefault,
    learner: `${learner.default}; a game with tastes takes ${learner.contentDefault}, its default, or gradient`,
  };
  withGame(withParameters(command, PLAY_OPTIONS, defaults)).action(runSimulate);
}

async function runSimulate(file: string, options: GameOptions & SimulateOptions): Promise<void> {
  const { game, simulate } = await openGame(file, options);
  const onProgress = (fraction: number): void => showProgress("Playing", fraction);
  const settings = pick(options, [...PLAY_OPTIONS, "regret", "optimum", "seed"]);
  const result = await withThreads(options, (run) => simulate(game, settings, run, onProgress));
  print(options, result, () => [players(result, castOf(game)), summary(result)]);
}

function players({ averageUtilities, regret }: Simulation, cast: Cast): string {
  return table(
    [cast.role, "average utility", ...(regret ? ["total regret"] : [])],
    averageUtilities.map((utility, player) => [
      cast.player(player),
      figure(utility),
      ...(regret ? [figure(regret[player])] : []),
    ]),
  );
}

/** Of the first trial, for new content. */
function ending({ lateWelfare = 0, finalWelfare, gap = 0, left = [] }: Simulation): Record<string, string | false> {
  if (finalWelfare === undefined) return {};
  return {
    "in the later half": figure(lateWelfare),
    "final welfare": figure(finalWelfare),
    "a small step gains": `${(100 * gap).toFixed(1)}% of the mean pay, at the most that was found`,
    "creators who left": left.length > 0 && left.join(", "),
  };
}

function summary(result: Simulation): string {
  const { averageWelfare, spread, trials, optimum, pota, bound, regretBound, settings } = result;
  return facts({
    play: `${trials.length} × ${settings.rounds} rounds of ${settings.learner}, seed ${settings.seed}`,
    "average welfare": figure(averageWelfare),
    "trial range": trials.length > 1 && range(spread.low, spread.high),
    ...ending(result),
    optimum: optimum && range(optimum.welfare, optimum.upperBound),
    "price of total anarchy": optimum && (pota ? range(pota.low, pota.high) : "none: welfare is not positive"),
    "bound at equilibrium": bound !== null && figure(bound),
    "bound at this regret": typeof regretBound === "number" && figure(regretBound),
  });
}

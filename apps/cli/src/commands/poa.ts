import { InputError } from "@counterplay/checks";
import type { Anarchy, NashAnarchyOptions } from "@counterplay/creator-studies";
import type { PriceOfAnarchyOptions, Progress } from "@counterplay/equilibria-lp";
import { type Command, Option } from "commander";
import { type GameOptions, openGame, withGame } from "../game-source.js";
import { count, decimalNumber, pick } from "../options.js";
import { describeEquilibrium } from "../terminal/equilibrium.js";
import { describeNash, showNashProgress } from "../terminal/nash.js";
import { print, showProgress } from "../terminal/output.js";
import { castOf } from "../terminal/players.js";
import { facts } from "../terminal/table.js";
import { figure, wrap } from "../terminal/text.js";

export function addPoa(program: Command): void {
  const concept = new Option("--concept <name>", "coarse correlated, correlated, Nash or pure Nash equilibrium");
  const solver = new Option("--solver <name>", "the linear programming back end");
  const command = program
    .command("poa")
    .description("find the worst equilibrium and the exact price of anarchy")
    .addOption(concept.choices(["cce", "ce", "nash", "pure"]).default("cce"))
    .option("--best", "find the best equilibrium too")
    .addOption(solver.choices(["highs", "js"]).default("highs"))
    .option(
      "--time-limit <seconds>",
      "time allowed for each equilibrium (default: 600, or 60 for nash and pure)",
      decimalNumber,
    )
    .option("--starts <n>", "for nash and pure: settle from so many random starts", count);
  withGame(command).action((file, options) =>
    (["nash", "pure"].includes(options.concept) ? runNashPoa : runPoa)(file, options),
  );
}

// No SIGINT listener here: it would wait for the search to pause, whereas without one Ctrl-C acts at once.
async function runPoa(file: string, options: GameOptions & PriceOfAnarchyOptions & { starts?: number }): Promise<void> {
  if (options.starts) throw new InputError("--starts is for --concept nash or pure. Leave it out.");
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

async function runNashPoa(file: string, options: GameOptions & NashAnarchyOptions & { best?: boolean }): Promise<void> {
  const { game, nashAnarchy } = await openGame(file, options);
  const found = await nashAnarchy(game, {
    ...pick(options, ["concept", "starts", "timeLimit", "seed"]),
    onProgress: showNashProgress,
  });
  const result = { ...found, best: options.best ? found.best : undefined };
  const { optimum, worst, best, poa, bound, method, complete, notes } = result;
  const kind = `${options.concept === "pure" ? "pure " : ""}Nash equilibrium${complete ? "" : " found"}`;
  const atLeast = (isExact: boolean, value: number): string => `${isExact ? "" : "at least "}${figure(value)}`;
  const none = worst
    ? "none: welfare is not positive"
    : complete
      ? "none: there is no such equilibrium"
      : "unknown: no equilibrium was found";
  print(options, result, () => [
    ...(worst ? [describeNash(`Worst ${kind}`, worst, castOf(game))] : []),
    ...(best ? [describeNash(`Best ${kind}`, best, castOf(game))] : []),
    facts({
      optimum: atLeast(optimum.exact, optimum.welfare),
      "price of anarchy": poa === null ? none : atLeast(complete && optimum.exact, poa),
      "theoretical bound": bound !== null && figure(bound),
      search: method,
    }),
    ...notes.map(wrap),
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

#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../package.json";
import { addAudit } from "./commands/audit.js";
import { addBacktest } from "./commands/backtest.js";
import { addBackup } from "./commands/backup.js";
import { addBench } from "./commands/bench.js";
import { addDesign } from "./commands/design.js";
import { addEvaluate } from "./commands/evaluate.js";
import { addExport } from "./commands/export.js";
import { addForecast } from "./commands/forecast.js";
import { addLoop } from "./commands/loop.js";
import { addNash } from "./commands/nash.js";
import { addOptimum } from "./commands/optimum.js";
import { addPoa } from "./commands/poa.js";
import { addReproduce } from "./commands/reproduce.js";
import { addRestore } from "./commands/restore.js";
import { addServe } from "./commands/serve.js";
import { addSimulate } from "./commands/simulate.js";
import { addSweep } from "./commands/sweep.js";
import { addWeb } from "./commands/web.js";
import { addWorker } from "./commands/worker.js";
import { reportFailure, tolerateClosedPipes } from "./exit.js";
import { printable } from "./terminal/text.js";

const program = new Command("counterplay")
  .description("What happens when people react to what a platform shows them?")
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message, write) => write(printable(message)) });

// A command's file declares its options. What it needs to run, it imports when it runs.
const creators = [addAudit, addDesign, addEvaluate, addExport, addNash, addOptimum, addPoa, addSimulate];
const assistants = [addForecast, addBacktest, addLoop, addServe, addBackup, addRestore];
const experiments = [addReproduce, addSweep, addWorker, addBench];
for (const addCommand of [...creators, ...assistants, ...experiments, addWeb]) addCommand(program);

tolerateClosedPipes();
try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportFailure(
    error,
    program.commands.find((command) => command.name() === program.args[0]) ?? program,
  );
}

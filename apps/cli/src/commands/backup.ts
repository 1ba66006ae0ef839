import type { Command } from "commander";
import { printCopy } from "../terminal/database-copy.js";

export function addBackup(program: Command): void {
  program
    .command("backup")
    .description("copy the crowd assistant's database, safely even while it runs")
    .requiredOption("--db <file>", "the database")
    .requiredOption("--out <file>", "where to save the backup; one that is there is kept under another name")
    .option("--json", "print one JSON value")
    .action(runBackup);
}

async function runBackup(options: { db: string; out: string; json?: boolean }): Promise<void> {
  const { backupDatabase } = await import("@counterplay/assistant-service");
  printCopy(options, backupDatabase(options.db, options.out));
}

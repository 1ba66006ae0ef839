import type { Command } from "commander";
import { printCopy } from "../terminal/database-copy.js";

export function addRestore(program: Command): void {
  program
    .command("restore")
    .description("put a backup in place of the crowd assistant's database, while it is stopped")
    .requiredOption("--db <file>", "the database; one that is there is kept under another name")
    .requiredOption("--from <file>", "the backup")
    .option("--json", "print one JSON value")
    .action(runRestore);
}

async function runRestore(options: { db: string; from: string; json?: boolean }): Promise<void> {
  const { restoreDatabase } = await import("@counterplay/assistant-service");
  printCopy(options, restoreDatabase(options.db, options.from));
}

import { InputError } from "@counterplay/checks";
import { type Command, Option } from "commander";
import { wholeNumber } from "../options.js";
import { withPlugins } from "../plugin-option.js";
import { note, print } from "../terminal/output.js";
import { facts } from "../terminal/table.js";

const SHORTEST_SAFE_TOKEN = 16;

export function addServe(program: Command): void {
  withPlugins(program.command("serve"))
    .description("run the crowd assistant for real facilities, until stopped")
    .option("--db <file>", "the SQLite file that holds everything; made if need be")
    .addOption(new Option("--demo", "a small simulated campus, in a throwaway database").conflicts("db"))
    .option("--port <n>", "0 takes any free port", wholeNumber, 8080)
    .option("--host <address>", "0.0.0.0 lets other computers in", "127.0.0.1")
    .option("--new-token", "replace a lost or leaked token")
    .option("--messages <file>", "more languages, or other words, for the visitors' pages")
    .option("--json", "print one JSON value")
    .addHelpText("after", "\nThe token comes from COUNTERPLAY_TOKEN, or is made at first start and shown once.")
    .action(runServe);
}

interface Options {
  readonly db?: string;
  readonly demo?: boolean;
  readonly port: number;
  readonly host: string;
  readonly newToken?: boolean;
  readonly messages?: string;
  readonly json?: boolean;
}

async function runServe(options: Options): Promise<void> {
  const db = options.demo ? ":memory:" : options.db;
  if (!db) throw new InputError("Give --db FILE to keep the data in, or try --demo.");
  const token = process.env.COUNTERPLAY_TOKEN?.trim() || undefined;
  if (token && options.newToken) throw new InputError("COUNTERPLAY_TOKEN is set. Unset it to use --new-token.");

  const stopped = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, resolve);
  });
  const { startService } = await import("@counterplay/assistant-service");
  const { port, host, newToken, demo, messages } = options;
  const settings = { db, port, host, token, newToken, demo, messages, onError };
  const { url, madeToken, assistant, stop } = await startService(settings);
  const result = {
    url,
    operator: `${url}/operator`,
    ...(options.demo && { campus: `${url}/`, visitors: `${url}/f/${assistant.facilities()[0].id}` }),
    ...(madeToken && { token: madeToken }),
  };
  print(options, result, () => [facts(result)]);
  if (madeToken) note("Keep the token: it is shown only this once.");
  if (token && token.length < SHORTEST_SAFE_TOKEN) note("warning: COUNTERPLAY_TOKEN is short enough to be guessed.");
  if (options.demo) note("The campus is simulated, and nothing is kept after the server stops.");

  await stopped;
  await stop();
  note("Stopped.");
}

function onError(error: unknown, facilityId?: string): void {
  const detail = error instanceof Error ? (process.env.DEBUG ? error.stack : error.message) : error;
  note(`error: ${facilityId ? `${facilityId}: ` : ""}${detail}`);
}

import { basename } from "node:path";
import type { NfgOptions } from "@counterplay/finite-game";
import { type Command, Option } from "commander";
import { type GameOptions, openGame, withGame } from "../game-source.js";
import { outputFile } from "../output-file.js";
import { note, print } from "../terminal/output.js";
import { facts } from "../terminal/table.js";
import { printable } from "../terminal/text.js";

export function addExport(program: Command): void {
  const form = new Option("--form <name>", "OpenSpiel reads only payoffs; outcomes keeps action names");
  const command = program
    .command("export")
    .description("write a game as a Gambit .nfg file")
    .option("--out <file>", "where to save it (default: standard output)")
    .addOption(form.choices(["payoffs", "outcomes"]).default("payoffs"));
  withGame(command).action(runExport);
}

async function runExport(file: string, options: GameOptions & NfgOptions & { out?: string }): Promise<void> {
  const { out, form } = options;
  const { game, exportGame } = await openGame(file, options);
  const save = out === undefined ? undefined : await outputFile("export", "--out", out, ".nfg", file);
  const { nfg, ...summary } = exportGame(game, { title: basename(file), form });
  if (summary.caveat) note(`note: ${summary.caveat}`);
  if (!save)
    return print(options, { ...summary, nfg }, () => [(process.stdout.isTTY ? printable(nfg) : nfg).trimEnd()]);
  save(nfg);
  print(options, { ...summary, file: out }, () => [
    facts({ saved: `${out}`, players: `${summary.players}`, profiles: `${summary.profiles}` }),
  ]);
}

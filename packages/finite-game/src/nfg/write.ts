import { checkChoice, checkKeys } from "@counterplay/checks";
import type { Game } from "../game.js";
import { advance } from "../profiles.js";
import { checkTableSize } from "./limits.js";

/** At up to 25 characters each, this many fit in the 256 MiB that a game file may have. */
const MOST_PAYOFFS = 10e6;

export interface NfgOptions {
  readonly title?: string;
  /** The default, "payoffs", is the only form that OpenSpiel reads. "outcomes" also keeps the actions' names. */
  readonly form?: "payoffs" | "outcomes";
}

/** A game as the text of a Gambit .nfg file. Payoffs read back exactly. The format has no place for welfare. */
export function formatNfg(game: Game, options: NfgOptions = {}): string {
  const { title = "", form = "payoffs" } = checkKeys("formatNfg", options, ["title", "form"]);
  checkChoice("form", form, ["payoffs", "outcomes"]);
  checkTableSize(game, MOST_PAYOFFS);
  const players = game.playerNames ?? game.actionCounts.map((_, player) => `Player ${player + 1}`);
  const start = `NFG 1 R ${quoted(title)} ${braced(players.map(quoted))}`;
  const rows = payoffRows(game);
  if (form === "payoffs") return `${start} ${braced(game.actionCounts)}\n\n${rows.join("\n")}\n`;

  const numbers = new Map([...new Set(rows)].map((row, index) => [row, index + 1]));
  const outcomes = [...numbers.keys()].map((row) => `{ "" ${row.replaceAll(" ", ", ")} }`);
  const actions = actionNames(game).map((names) => braced(names.map(quoted)));
  const chosen = rows.map((row) => numbers.get(row));
  return `${start}\n\n${braced(actions)}\n""\n\n{\n${outcomes.join("\n")}\n}\n${chosen.join(" ")}\n`;
}

function payoffRows(game: Game): string[] {
  const profile = game.actionCounts.map(() => 0);
  const payoffs = new Float64Array(profile.length);
  const rows: string[] = [];
  do {
    game.evaluate(profile, payoffs);
    rows.push(payoffs.join(" "));
  } while (advance(profile, game.actionCounts));
  return rows;
}

function actionNames({ actionNames, actionCounts }: Game): readonly (readonly string[])[] {
  return actionNames ?? actionCounts.map((length) => Array.from({ length }, (_, action) => String(action + 1)));
}

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

function braced(entries: readonly (string | number)[]): string {
  return `{ ${entries.join(" ")} }`;
}

import { checkKeys } from "@counterplay/checks";
import type { Layout } from "../layout.js";
import { profileCount } from "../profiles.js";
import { type TableGame, tableGame } from "../table-game.js";
import { checkTableSize } from "./limits.js";
import { Scanner } from "./scanner.js";

const MOST_PAYOFFS = 50e6;
const PAYOFF = "a payoff such as 2, -0.5, 1e-3 or 1/3";

export interface NfgGame extends TableGame {
  readonly title: string;
}

/** Whether the text starts as a Gambit .nfg file does. */
export function isNfg(text: string): boolean {
  return /^\s*NFG\s/i.test(text);
}

/** Reads a Gambit .nfg file, with a list of payoffs or of outcomes. Welfare is total payoff. */
export function parseNfg(text: string, options: { readonly file?: string } = {}): NfgGame {
  const { file } = checkKeys("parseNfg", options, ["file"]);
  const scanner = new Scanner(text, file);
  for (const word of [/^NFG$/i, /^1$/, /^[RD]$/i]) scanner.word(word, "the opening NFG 1 R");
  const title = scanner.string("the title");
  const layout = readLayout(scanner);
  checkTableSize(layout, MOST_PAYOFFS, { file });
  if (scanner.peek() === '"') scanner.string("a comment");
  const payoffs = scanner.take("{") ? readOutcomes(scanner, layout) : readPayoffs(scanner, layout);
  const game = tableGame({ ...layout, payoffs });
  if (!game.welfareTable.every(Number.isFinite)) scanner.fail("the payoffs are too large to add up. Scale them down.");
  return { ...game, title };
}

function readLayout(scanner: Scanner): Layout {
  const playerNames = readNames(scanner, "player");
  scanner.expect("{", "to open the players' actions");
  const actionNames = scanner.peek() === "{" ? playerNames.map(() => readNames(scanner, "action")) : undefined;
  const actionCounts =
    actionNames?.map((names) => names.length) ??
    playerNames.map((_, player) => Number(scanner.word(/^0*[1-9]\d*$/, `player ${player + 1}'s number of actions`)));
  scanner.expect("}", `to close the actions of the ${playerNames.length} players`);
  return { actionCounts, playerNames, actionNames };
}

function readNames(scanner: Scanner, of: "player" | "action"): string[] {
  scanner.expect("{", `to open a list of ${of} names`);
  const names: string[] = [];
  do names.push(scanner.string(`the ${of}'s name`));
  while (!scanner.take("}"));
  return names;
}

function readPayoffs(scanner: Scanner, layout: Layout): Float64Array {
  const count = profileCount(layout) * layout.actionCounts.length;
  const remedy = "Give each player's payoff in each profile, with a point for decimals and no thousands separators.";
  return readList(scanner, count, "payoffs", remedy, () => scanner.number(PAYOFF));
}

function readOutcomes(scanner: Scanner, layout: Layout): Float64Array {
  const players = layout.actionCounts.length;
  // Outcome 0 pays nothing.
  const outcomes = layout.actionCounts.map(() => 0);
  while (!scanner.take("}")) {
    scanner.expect("{", "to open an outcome (or } to close the list)");
    scanner.string("the outcome's name");
    for (let player = 0; player < players; player++) outcomes.push(scanner.number(PAYOFF));
    scanner.expect("}", `after one payoff for each of the ${players} players`);
  }
  const last = outcomes.length / players - 1;
  const what = `an outcome's number from 0 to ${last}`;
  const chosen = readList(scanner, profileCount(layout), "outcome numbers", "Give one for each profile.", () => {
    const outcome = scanner.number(what);
    if (Number.isInteger(outcome) && outcome >= 0 && outcome <= last) return outcome;
    return scanner.fail(`there is no outcome ${outcome}. Put ${what} here.`);
  });
  const payoffs = new Float64Array(chosen.length * players);
  for (let row = 0; row < chosen.length; row++) {
    for (let player = 0; player < players; player++) {
      payoffs[row * players + player] = outcomes[chosen[row] * players + player];
    }
  }
  return payoffs;
}

/** The rest of the file, which must be `count` numbers. Memory follows the file's length, whatever its header says. */
function readList(scanner: Scanner, count: number, name: string, remedy: string, next: () => number): Float64Array {
  const values = new Float64Array(Math.min(count, scanner.room()));
  for (let index = 0; index < count; index++) {
    if (scanner.peek() === "") scanner.fail(`the file ends after ${index} of its ${count} ${name}. ${remedy}`);
    values[index] = next();
  }
  if (scanner.peek() !== "") scanner.fail(`the file goes on after its ${count} ${name}. ${remedy}`);
  return values;
}

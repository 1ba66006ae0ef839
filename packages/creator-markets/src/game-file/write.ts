import { InputError } from "@counterplay/checks";
import { type CreatorGameDescription, relevanceRows } from "./description.js";

/** A creator game as the text of a JSON game file. */
export function gameFileText(game: CreatorGameDescription): string {
  const { k, beta, noise, incentive, creators, userWeights, payWeights, costs, leaveBelow } = game;
  if (typeof incentive === "object") throw new InputError("A game file holds an incentive's name. Give it one.");
  const relevance = relevanceRows(game).map((row) => Array.from(row));
  return `${JSON.stringify({ version: 1, k, beta, noise, incentive, creators, userWeights, payWeights, costs, leaveBelow, relevance })}\n`;
}

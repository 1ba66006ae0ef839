import { checkInteger } from "@counterplay/checks";
import type { RuleOptions } from "@counterplay/ranked-lists";
import { MOST_CREATORS } from "@counterplay/ranked-lists";

/** A game as plain data, for `topKGame`. With `version: 1` added, it is a game file. */
export interface ReadyGame extends Required<Omit<RuleOptions, "noise">> {
  readonly relevance: number[][];
  readonly userWeights?: number[];
  readonly creators: number | number[][];
}

export function checkCreators(creators: number, min: number): number {
  return checkInteger("creators", creators, { min, max: MOST_CREATORS });
}

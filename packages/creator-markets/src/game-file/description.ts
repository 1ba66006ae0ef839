import { InputError } from "@counterplay/checks";
import type { Matrix } from "@counterplay/datasets";
import type { TableGameOptions } from "@counterplay/finite-game";
import type { Incentive, NoiseName } from "@counterplay/topk-game";

/** A game as plain data, which can be sent to another thread. */
export type GameDescription = FiniteGameDescription | (ContentGameDescription & Origin);
export type FiniteGameDescription = (CreatorGameDescription | TableGameOptions) & Origin;

export interface Origin {
  /** Where it came from, for messages. */
  readonly file?: string;
}

export interface GameRules {
  /** One number, or one for each user. */
  readonly k: number | readonly number[];
  readonly beta: number | readonly number[];
  readonly noise?: NoiseName;
  /** An incentive, or the name of a built-in one, a plug-in's or a mix. */
  readonly incentive?: string | Incentive;
  readonly payWeights?: readonly number[];
  readonly leaveBelow?: number;
}

export const RULE_NAMES = ["k", "beta", "noise", "incentive", "payWeights", "leaveBelow"] as const;

/** Rules to use in place of a game's own. */
export type RuleOverrides = Partial<GameRules>;

/** Creators who choose among items. */
export interface CreatorGameDescription extends GameRules {
  /** Items × users. */
  readonly relevance: Matrix | readonly (readonly number[])[];
  readonly userWeights?: readonly number[];
  readonly creators: number | readonly (readonly number[])[];
  readonly costs?: readonly number[];
}

/** Creators who can make anything. */
export interface ContentGameDescription extends GameRules {
  /** Users × dimensions. */
  readonly tastes: Matrix | readonly (readonly number[])[];
  readonly userWeights?: readonly number[];
  readonly creators: number;
}

/** For what works only on a list of actions. */
export function finiteGame<Description extends Origin>(
  description: Description,
): Exclude<Description, ContentGameDescription> {
  if (!("tastes" in description)) return description as Exclude<Description, ContentGameDescription>;
  const problem =
    "with tastes, creators have no list of items, and this needs one. Such a game can be evaluated, simulated, optimised and swept.";
  throw new InputError(problem, { file: description.file });
}

/** Each item's relevance to the users, without a copy. */
export function relevanceRows({
  relevance,
}: CreatorGameDescription): readonly (ArrayLike<number> & Iterable<number>)[] {
  if (!("values" in relevance && "rows" in relevance)) return relevance;
  const { rows, columns, values } = relevance;
  return Array.from({ length: rows }, (_, item) => values.subarray(item * columns, (item + 1) * columns));
}

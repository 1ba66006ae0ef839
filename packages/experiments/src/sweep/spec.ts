import type { ControllerFactory } from "@counterplay/assistant-controllers";
import type { ParameterValues } from "@counterplay/creator-markets/parameters";
import type { PluginContentLearner, PluginLearner } from "@counterplay/creator-studies";
import type { Incentive } from "@counterplay/topk-game";

/** One value, or a list of values to try in turn. */
export type Axis<Value> = Value | readonly Value[];

/**
 * What to find out in each job of the creator setting.
 * - `welfare` plays the game, and gives `welfarePerUser`.
 * - `pota` adds `optimumPerUser`, `upperBoundPerUser`, and their ratios to the welfare, `pota` and `potaHigh`.
 * - `regret` adds `regretPerRound`.
 * - `genres` adds `made:GENRE` and `optimum:GENRE`, each genre's share in play and at the optimum.
 * - `settled` needs no learners. It gives `settledPerUser` and `gap`.
 * - `poa` needs no play. It gives the exact `poa` and `worstPerUser`.
 *
 * Every job gives `bound`, from Theorem 3.
 */
export const measureNames = ["welfare", "pota", "regret", "genres", "settled", "poa"] as const;
export type Measure = (typeof measureNames)[number];

/** One cell of the creator setting. It has one of `population`, `ratings`, `dataset`, `userVectors` and `game`. */
export interface CreatorParameters extends Partial<Omit<ParameterValues, "trials" | "folds">> {
  /** Dataset-1, Dataset-2, or the built-in synthetic ratings. */
  readonly population?: "clusters" | "trend" | "sample";
  /** A ratings file, folder or zip. */
  readonly ratings?: string;
  /** A data set to download, such as ml-1m. */
  readonly dataset?: string;
  /** With either: whether it is implicit feedback, a file of items, and the column that names their creators. */
  readonly implicit?: boolean;
  readonly itemFile?: string;
  readonly creatorColumn?: string | number;
  /** With either, where the file alone does not say: as for `readRatings`. */
  readonly userColumn?: string | number;
  readonly itemColumn?: string | number;
  readonly ratingColumn?: string | number;
  readonly separator?: string;
  readonly decimal?: "." | ",";
  readonly sheet?: string;
  /** Two matrices of embeddings. */
  readonly userVectors?: string;
  readonly itemVectors?: string;
  /** A game file or .nfg. */
  readonly game?: string;
  /** With a game file: lists with a value for each user, or for each item. Each is one value of its axis. */
  readonly payWeights?: readonly number[];
  readonly costs?: readonly number[];
  /** With ratings or embeddings: whether creators make new content, in place of choosing among the items. */
  readonly newContent?: boolean;
  /** The lowest relevant rating, or "graded". */
  readonly threshold?: number | "graded";
}

/** One cell of the assistant setting, less the scenario's own parameters. */
export interface AssistantParameters {
  /** A scenario's name, or a scenario file. */
  readonly scenario: string;
  readonly controller?: string;
  readonly alpha?: number;
  readonly byWeekday?: boolean;
  readonly days?: number;
}

/** What a program may give in place of a name. */
type Extensions = {
  learner: PluginLearner | PluginContentLearner;
  incentive: Incentive;
  controller: ControllerFactory;
};

type Axes<Cell> = {
  readonly [Key in keyof Cell]: Axis<Exclude<Cell[Key], undefined> | Extensions[Key & keyof Extensions]>;
};

/** Every combination of its values is a cell. A grid that has `scenario` is of the assistant setting. */
export type Grid =
  | (Axes<CreatorParameters> & { readonly measures?: readonly Measure[] })
  | (Axes<AssistantParameters> & { readonly [scenarioParameter: string]: unknown });

export interface SweepSpec {
  readonly version: 1;
  /** The report's heading. */
  readonly title?: string;
  /** 0 by default. */
  readonly seed?: number;
  /** Jobs in each cell; 10 by default. */
  readonly trials?: number;
  /** For the creator grids that name none of their own; `["pota"]` by default. */
  readonly measures?: readonly Measure[];
  readonly grid: Grid | readonly Grid[];
  /** Cells to leave out, such as "k > creators" or "learner == uniform and rounds > 100". */
  readonly skip?: Axis<string>;
}

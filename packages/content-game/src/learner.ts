import type { Rng } from "@counterplay/rng";

/** What a creator knows on her turn. The others stay where they are until it ends. */
export interface Turn {
  /** From 0. */
  readonly round: number;
  /** A unit vector, which is hers to change. */
  readonly position: number[];
  /** What she earns there. */
  readonly pay: number;
  /** What she would earn elsewhere. Only the position's direction counts. */
  payAt(position: ArrayLike<number>): number;
  /**
   * The slope of her pay, along the sphere. Pay jumps where she enters a list, so each user's part is taken over scores
   * `width` to either side, 0.02 by default. A wider slope points more towards the users whom she nearly reaches.
   */
  slope(width?: number): number[];
}

export interface ContentLearner {
  /** Returns her next position, or nothing to stay. */
  step(turn: Turn): ArrayLike<number> | undefined;
}

export interface ContentLearnerSetting {
  readonly dimensions: number;
  readonly creators: number;
  readonly rounds: number;
  /** Her own stream. */
  readonly rng: Rng;
}

export type ContentLearnerFactory = (setting: ContentLearnerSetting) => ContentLearner;

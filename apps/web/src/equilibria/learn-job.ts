import { type Concept, equilibriumGap, tableGame } from "@counterplay/finite-game";
import { type LearnerName, learners, startPlay, tallyPlay } from "@counterplay/no-regret-learners";
import { createRng } from "@counterplay/rng";
import { type Pair, type Picture, pictureOf } from "./picture.js";
import type { Table } from "./table.js";

const ROUNDS_IN_A_FRAME = 10_000;

interface LearnRequest {
  table: Table;
  learner: LearnerName;
  rounds: number;
  seed: number;
  pair: Pair;
}

export interface Learned {
  rounds: number;
  welfare: number;
  picture: Picture;
  /** Known once play has ended. */
  gaps?: Record<Concept, number>;
}

/** Plays the first trial of `counterplay simulate`. */
export async function* learn({ table, learner, rounds, seed, pair }: LearnRequest): AsyncGenerator<Learned> {
  const game = tableGame(table);
  const play = startPlay(game, {
    learners: learners[learner](),
    rng: createRng(seed).child("trial", 0, "play"),
    rounds,
  });
  const tally = tallyPlay(play);
  const frame = (): Learned => ({
    rounds: play.round,
    welfare: play.result().averageWelfare,
    picture: pictureOf(table, tally.distribution(), pair),
  });
  while (tally.step(ROUNDS_IN_A_FRAME)) yield frame();
  const joint = tally.distribution();
  yield { ...frame(), gaps: { cce: equilibriumGap(game, joint, "cce"), ce: equilibriumGap(game, joint, "ce") } };
}

import { normal, type Rng, sampleDistinct } from "@counterplay/rng";
import type { Sized } from "../size.js";
import { type Input, times } from "./input.js";

const markets = {
  small: { items: 200, users: 500, catalogue: 50 },
  large: { items: 1000, users: 6000, catalogue: 500 },
};
const RANK = 4;

/** Low-rank tastes with offsets for items and users. About a quarter of the scores are over 0.5. */
export function scores(rng: Rng, items: number, users: number): Float32Array {
  const [ofItems, ofUsers] = [items, users].map((count) => times(count, () => times(RANK + 1, () => normal(rng))));
  const values = new Float32Array(items * users);
  for (const [row, item] of ofItems.entries()) {
    for (let column = 0; column < users; column++) {
      const user = ofUsers[column];
      let score = 0.4 * (item[RANK] + user[RANK]) - 0.5;
      for (let axis = 0; axis < RANK; axis++) score += 0.2 * item[axis] * user[axis];
      values[row * users + column] = 0.5 + (0.5 * score) / (1 + Math.abs(score));
    }
  }
  return values;
}

export function relevanceMatrix(kind: "binary" | "graded"): Input {
  return ({ size, rng }) => {
    const { items, users } = markets[size];
    const graded = scores(rng, items, users);
    const [type, values] = kind === "graded" ? ["<f4", graded] : ["|u1", new Uint8Array(graded.map(Math.round))];
    const header = `{'descr': '${type}', 'fortran_order': False, 'shape': (${items}, ${users}), }`;
    // Version 1.0 of .npy, with a header of 0x76 bytes that makes the data start at byte 128.
    const start = Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header.padEnd(0x75)}\n`, "latin1");
    return Buffer.concat([start, new Uint8Array(values.buffer)]);
  };
}

const gameFile = (keys: object): string => JSON.stringify({ version: 1, beta: 0.1, ...keys });

/** Creators with random catalogues, K = 5. */
export function marketGame(relevance: string, creators: number, { weighted = false } = {}): Input {
  return ({ size, rng, file }) => {
    const { items, users, catalogue } = markets[size];
    file(relevance);
    return gameFile({
      k: 5,
      relevance,
      creators: times(creators, () => Array.from(sampleDistinct(rng, items, catalogue))),
      userWeights: weighted ? times(users, () => Math.exp(normal(rng))) : undefined,
    });
  };
}

/** Creators who make new things, for users around one common taste in 32 dimensions. K = 5. */
export function contentGame(creators: number): Input {
  return ({ size, rng }) => {
    const tastes = times(markets[size].users, () => times(32, (axis) => Math.round(100 * normal(rng, axis ? 0 : 2))));
    return gameFile({ k: 5, tastes, creators });
  };
}

/** A game that can be solved exactly: eight items of each creator's own, or eight that all share. */
export function exactGame(creators: Sized, { symmetric = false } = {}): Input {
  return ({ size, rng }) =>
    gameFile({
      k: 2,
      relevance: times(symmetric ? 8 : 8 * creators[size], () => times(200, () => rng.uniform() ** 3)),
      creators: symmetric ? creators[size] : times(creators[size], (creator) => times(8, (item) => 8 * creator + item)),
    });
}

/** Random payoffs for ten actions each: a thousand profiles, or a million. */
export const gambitGame: Input = ({ size, rng }) => {
  const players = size === "small" ? 3 : 6;
  const start = `NFG 1 R "Random" { ${times(players, (player) => `"${player}"`).join(" ")} } { ${"10 ".repeat(players)}}`;
  const line = (): string => times(100 * players, () => Math.floor(1000 * rng.uniform())).join(" ");
  return `${start}\n\n${times(10 ** players / 100, line).join("\n")}\n`;
};

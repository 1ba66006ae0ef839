import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { InputError } from "@counterplay/checks";
import { describe, expect, it, vi } from "vitest";
import { topKGame } from "../src/index.js";

const good = {
  k: 2,
  beta: 0.1,
  creators: 2,
  relevance: [
    [0.5, 1],
    [1, 0],
  ],
};
const unread = (items, users) => ({ items, users, row: () => expect.unreachable("The size alone should refuse it.") });

describe("a game's options", () => {
  it.each([
    [{ k: 0 }, "k must be a whole number from 1"],
    [{ beta: -1 }, "beta must be a number of 0 or more, not -1"],
    [{ incentive: "clicks" }, "incentive must be one of engagement, exposure"],
    [{ creators: 1e9 }, "creators must be a whole number from 1 to 10000"],
    [{ creators: [[0], []] }, "creators[1] is empty"],
    [{ creators: [[0], [1, 2]] }, "creators[1][1] must be a whole number from 0 to 1, not 2"],
    [{ creators: [[0.5]] }, "creators[0][0] must be a whole number"],
    [{ relevance: [] }, "relevance is empty"],
    [{ relevance: [[1, 0], [1]] }, "relevance[1] has 1 scores, not 2"],
    [{ relevance: [[1, null]] }, "relevance[0][1] must be a number, not null"],
    [
      {
        relevance: [
          [1, 0],
          [0, Number.NaN],
        ],
      },
      "relevance[1][1] must be a number",
    ],
    [{ relevance: [[0.5, Infinity]] }, "relevance[0][1] must be a number"],
    [{ relevance: { rows: 2, columns: 2, values: new Uint8Array(3) } }, "relevance.values"],
    [{ userWeights: [1] }, "userWeights has 1 entries, but there are 2 users"],
    [{ userWeights: [1, -1] }, "userWeights[1] must be a number from 0"],
    [{ userWeights: [0, 0] }, "userWeights are all 0"],
    [{ relevance: unread(1, 1e8) }, "Use a sample"],
    [{ relevance: unread(1e4, 1e6) }, "Use fewer users"],
  ])("refuses %j", (change, message) => {
    expect(() => topKGame({ ...good, ...change })).toThrow(InputError);
    expect(() => topKGame({ ...good, ...change })).toThrow(message);
  });

  it("takes lists, a flat matrix or rows on demand alike", () => {
    const values = Float32Array.of(0.5, 1, 1, 0);
    const forms = [
      good.relevance,
      { rows: 2, columns: 2, values },
      { items: 2, users: 2, row: (item) => good.relevance[item] },
    ];
    const welfare = forms.map((relevance) => topKGame({ ...good, relevance }).evaluate([0, 1], new Float64Array(2)));
    expect(new Set(welfare).size).toBe(1);
  });

  it("reads only the items that some creator can make", () => {
    const row = vi.fn(() => [1, 0]);
    topKGame({ ...good, relevance: { items: 1e6, users: 2, row }, creators: [[7], [999_999]] });
    expect(new Set(row.mock.calls.flat())).toEqual(new Set([7, 999_999]));
  });
});

it("frees the kernel memory of a game that is dropped", async () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const { Memory } = WebAssembly;
  const memories = [];
  WebAssembly.Memory = new Proxy(Memory, {
    construct(target, args) {
      const memory = new target(...args);
      memories.push(new WeakRef(memory));
      return memory;
    },
  });
  for (let round = 0; round < 20; round++) topKGame(good).evaluate([0, 1], new Float64Array(2));
  WebAssembly.Memory = Memory;
  await new Promise(setImmediate);
  collectGarbage();
  expect(memories.length).toBeGreaterThanOrEqual(20);
  expect(memories.filter((memory) => memory.deref()).length).toBeLessThanOrEqual(2);
});

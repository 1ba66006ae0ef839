import { createRng, integer, sampleDistinct } from "@counterplay/rng";
import { describe, expect, it } from "vitest";
import { predict } from "../src/model/embeddings.js";
import { ndcgScorer } from "../src/model/implicit/ndcg.js";
import { checkPairs, holdOut, sampleUsers } from "../src/model/implicit/pairs.js";
import { learnTastes } from "../src/model/implicit/tastes.js";
import { activity } from "../src/model/implicit/weights.js";
import { factoriseImplicit, heldOutRanking } from "../src/model/index.js";

function table(rows) {
  return {
    users: Int32Array.from(rows, (row) => row[0]),
    items: Int32Array.from(rows, (row) => row[1]),
    values: Float32Array.from(rows, (row) => row[2] ?? 1),
    scale: { min: 0, max: 1 },
  };
}

/** Users and items are in four groups, by their remainders. Early items are popular, and repeats add up. */
function plays({ users = 200, items = 120, events = (_rng) => 15, loyalty = 0.9, seed = 0 } = {}) {
  const rng = createRng(seed);
  const rows = [];
  for (let user = 0; user < users; user++) {
    const counts = new Map();
    for (let left = events(rng); left > 0; left--) {
      const group = rng.uniform() < loyalty ? user % 4 : integer(rng, 4);
      const item = 4 * Math.floor((rng.uniform() ** 2 * items) / 4) + group;
      counts.set(item, (counts.get(item) ?? 0) + 1);
    }
    for (const [item, count] of counts) rows.push([user, item, count]);
  }
  return table(rows);
}

const log = plays();
const settings = { tastes: { unseenWeight: 0.3, penalty: 3, countPower: 1 }, popularity: 0.01 };

describe("heldOutRanking", () => {
  it.each([3, 32])("finds planted groups with %i dimensions", (dimensions) => {
    const { ndcg, popularityNdcg, personalised } = heldOutRanking(log, createRng(), { dimensions });
    expect(personalised).toBe(true);
    expect(ndcg).toBeGreaterThan(1.5 * popularityNdcg);
  });

  it("learns from 400 pairs", () => {
    const small = plays({ users: 45, items: 48 });
    expect(small.values.length).toBeLessThan(450);
    expect(heldOutRanking(small, createRng()).personalised).toBe(true);
  });

  it.each([0, 0.3, 0.9])("keeps up with popularity where most users have one or two items (loyalty %d)", (loyalty) => {
    const events = (rng) => (rng.uniform() < 0.9 ? 1 + integer(rng, 2) : 10);
    for (const seed of [1, 2, 3]) {
      const { ndcg, popularityNdcg } = heldOutRanking(plays({ users: 2000, events, loyalty, seed }), createRng(seed));
      expect(ndcg).toBeGreaterThan(0.97 * popularityNdcg);
    }
  });

  it.each([
    ["users have no tastes", plays({ loyalty: 0 }), 32],
    ["every user has one item", plays({ users: 2000, events: () => 1 }), 32],
    ["there are no dimensions", log, 0],
  ])("is popularity alone where %s", (_, pairs, dimensions) => {
    const { ndcg, popularityNdcg, personalised } = heldOutRanking(pairs, createRng(), { dimensions });
    expect(personalised).toBe(false);
    expect(ndcg).toBe(popularityNdcg);
  });

  it("chooses its settings without the held-out pairs", () => {
    const held = holdOut(checkPairs(log), createRng().child("held out"));
    const changed = {
      ...log,
      items: log.items.map((item, at) => (held[at] ? 119 : item)),
      values: log.values.map((value, at) => (held[at] ? 1000 : value)),
    };
    const [before, after] = [log, changed].map((pairs) => heldOutRanking(pairs, createRng()));
    expect(after.settings).toEqual(before.settings);
    expect(after.ndcg).not.toBe(before.ndcg);
  });

  it.each([heldOutRanking, factoriseImplicit])("reports rising progress up to 1 (%#)", (call) => {
    const shares = [];
    call(log, createRng(), { onProgress: (share) => shares.push(share) });
    expect(shares.length).toBeGreaterThan(5);
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  it.each([1, 10, 100])("refuses a log in which every user has all %i items", (items) => {
    const full = table(Array.from({ length: 100 }, (_, at) => [Math.floor(at / items), at % items]));
    expect(() => heldOutRanking(full, createRng())).toThrow(/too little to learn from: every user has every item/);
  });

  it("refuses too few pairs, and counts that are not positive", () => {
    expect(() => heldOutRanking(table([[0, 0]]), createRng())).toThrow(
      /too little to learn from: at least 100 .* has 1\./,
    );
    for (const bad of [0, -1, Number.NaN, Infinity]) {
      const values = log.values.map((value, at) => (at === 7 ? bad : value));
      expect(() => heldOutRanking({ ...log, values }, createRng())).toThrow(/finite and above 0/);
    }
  });
});

describe("factoriseImplicit", () => {
  it("gives the same model in any unit of the counts", () => {
    const model = factoriseImplicit(log, createRng());
    expect(model.users).toMatchObject({ rows: 200, columns: 33 });
    for (const unit of [1e-20, 1 / 60, 1000, 1e20]) {
      expect(factoriseImplicit({ ...log, values: log.values.map((value) => value * unit) }, createRng())).toEqual(
        model,
      );
    }
  });

  it("leans to the group that a user plays most", () => {
    const rows = Array.from(log.users, (user, at) => [user, log.items[at], log.values[at]]);
    for (const item of [0, 4, 8, 1, 5, 9]) rows.push([200, item, item % 4 ? 1 : 50], [201, item, item % 4 ? 50 : 1]);
    const model = factoriseImplicit(table(rows), createRng(), { dimensions: 4, settings });
    expect(predict(model, 200, 12)).toBeGreaterThan(1.3 * predict(model, 200, 13));
    expect(predict(model, 201, 13)).toBeGreaterThan(1.3 * predict(model, 201, 12));
  });

  it("scores an item by its users, as a share of the most, under popularity alone", () => {
    const model = factoriseImplicit(log, createRng(), { settings: { popularity: 1 } });
    const sizes = Array.from({ length: 120 }, (_, item) => log.items.filter((other) => other === item).length);
    for (const [item, size] of sizes.entries())
      expect(predict(model, 5, item)).toBeCloseTo(size / Math.max(...sizes), 6);
  });

  it("refuses settings that cannot be trained with", () => {
    const bad = { ...settings, tastes: { ...settings.tastes, penalty: 0 } };
    expect(() => factoriseImplicit(log, createRng(), { settings: bad })).toThrow(/penalty/);
  });
});

it("trains to a point where the loss of MODELS.md, summed over every pair, has no slope", () => {
  const pairs = checkPairs(plays({ users: 41, items: 28 }), 6);
  const hidden = new Uint8Array(pairs.values.length);
  const { unseenWeight, penalty } = settings.tastes;
  const model = learnTastes(pairs, { unseenWeight, penalty, countPower: 0 }, createRng(), { hidden, passes: 300 });
  const seen = new Set(Array.from(pairs.users, (user, at) => `${user} ${pairs.items[at]}`));
  const [busyUsers, busyItems] = ["users", "items"].map((side) =>
    activity(new Int32Array(pairs.shape[side]).map((_, row) => pairs[side].filter((other) => other === row).length)),
  );
  const userSlopes = model.users.values.map((value) => penalty * value);
  const itemSlopes = model.items.values.map((value, at) => penalty * busyItems[Math.floor(at / 8)] * value);
  for (let user = 0; user < model.users.rows; user++) {
    for (let item = 0; item < model.items.rows; item++) {
      const score = predict(model, user, item);
      const pull = (unseenWeight * score + (seen.has(`${user} ${item}`) ? score - 1 : 0)) / busyUsers[user];
      for (let column = 0; column < 8; column++) {
        userSlopes[8 * user + column] += pull * model.items.values[8 * item + column];
        itemSlopes[8 * item + column] += pull * model.users.values[8 * user + column];
      }
    }
  }
  expect(Math.max(...model.users.values)).toBeGreaterThan(0.3);
  // The weights of pairs are rounded by up to 3%.
  expect(Math.max(...userSlopes.map(Math.abs), ...itemSlopes.map(Math.abs))).toBeLessThan(0.05);
});

it("scores NDCG@10 as its definition does, leaving out known items and users with nothing held out", () => {
  // Everyone ranks the items in their own order. User 0 knows item 0, so her hits are at places 1 and 3.
  const rows = [[0, 0], [0, 1], [0, 3], [0, 11], [1, 2], ...Array.from({ length: 12 }, (_, item) => [2, item])];
  const held = Uint8Array.from(rows, (_, at) => (at === 0 || at === 4 ? 0 : 1));
  const pairs = { ...table(rows), shape: { users: 3, items: 12, dimensions: 0 } };
  const scores = ndcgScorer(
    pairs,
    held,
    10,
    createRng(),
  )({
    users: { rows: 3, columns: 1, values: Float32Array.of(1, 1, 1) },
    items: { rows: 12, columns: 1, values: Float32Array.from({ length: 12 }, (_, item) => 5 - item) },
  });
  expect(scores).toEqual([expect.closeTo((1 + 1 / 2) / (1 + 1 / Math.log2(3) + 1 / 2), 12), 1]);
});

it("samples whole users, without their hidden pairs", () => {
  // Each pair's value is its position, so that it can be traced.
  const pairs = checkPairs({ ...log, values: log.values.map((_, at) => at + 1) });
  const hidden = new Uint8Array(log.values.length);
  for (const at of sampleDistinct(createRng(), hidden.length, 300)) hidden[at] = 1;
  const sample = sampleUsers(pairs, hidden, 500, createRng());
  const drawn = new Set(Array.from(sample.values, (value) => log.users[value - 1]));
  expect(sample.values).toEqual(pairs.values.filter((_, at) => drawn.has(log.users[at]) && !hidden[at]));
  expect(sample.shape.users).toBe(drawn.size);
  expect(sample.values.length).toBeGreaterThanOrEqual(500);
  expect(sample.values.length).toBeLessThan(515);
});

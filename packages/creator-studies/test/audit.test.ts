import { sampleRatings } from "@counterplay/datasets";
import { runInline } from "@counterplay/runner";
import { describe, expect, test, vi } from "vitest";
import { audit, auditJson, auditReport, auditRows } from "../src/audit/index.js";

const ratings = sampleRatings();
const quick = { creators: 4, catalogueSize: 30, rounds: 120, trials: 3, dimensions: 4 };

const matrix = (rows) => ({ rows: rows.length, columns: rows[0].length, values: Float64Array.from(rows.flat()) });
// Three users rate item 0 a 5 and item 1 a 1. The fourth does the opposite.
const embeddings = {
  users: matrix([0, 0, 0, 1].map((taste) => [1 - taste, taste])),
  items: matrix([0, 1].map((item) => [5 - 4 * item, 1 + 4 * item])),
};

describe("against closed forms", () => {
  test("two creators who pick at random satisfy each user three times in four", async () => {
    const options = { creators: 2, k: [1, 2], beta: 0.5, exploration: 1, rounds: 4000, incentives: ["exposure"] };
    const { data, model, results } = await audit({ embeddings }, options);
    expect(data).toMatchObject({ users: 4, items: 2, ratings: null });
    expect(model).toMatchObject({ rmse: null, personalised: null, meanRelevance: 0.5 });
    const [one, two] = results;
    expect(one.optimumPerUser).toEqual({ low: 1, high: 1 });
    expect(one.welfarePerUser).toBeCloseTo(0.75, 2);
    expect(one.pota.low).toBeCloseTo(4 / 3, 1);

    const oneHit = 0.5 * Math.log(Math.exp(2) + 1);
    expect(two.noiseFloor).toBe(0.5 * Math.LN2);
    expect(two.optimumPerUser.low).toBeCloseTo(Math.max(oneHit, 0.75 + two.noiseFloor), 9);
    expect(two.welfarePerUser).toBeCloseTo((1 + 2 * two.noiseFloor) / 4 + oneHit / 2, 2);
    expect(two.bestRelevance).toBeCloseTo(0.75, 1);
    // With common random numbers and no learning, both lengths see the very same choices.
    expect(two.bestRelevance).toBe(one.bestRelevance);
  });

  test("graded relevance is the rating's place on the scale", async () => {
    const { results } = await audit({ embeddings }, { graded: true, scale: { min: 0, max: 8 }, creators: 1, k: [1] });
    expect(results[0].optimumPerUser.low).toBeCloseTo((3 * 5 + 1) / 8 / 4, 9);
  });
});

describe("on ratings", () => {
  test("results are consistent with each other", async () => {
    const progress = [];
    const result = await audit({ ratings }, quick, runInline, (step) => progress.push(step));
    expect(result.settings.threshold).toBe(4);
    expect(auditRows(result).rows.map((row) => row.slice(0, 2).join(" "))).toEqual(
      [1, 3, 5].flatMap((k) => [`${k} engagement`, `${k} exposure`, `${k} backward`]),
    );
    for (const { pota, spread, genres, trajectory, welfarePerUser } of result.results) {
      expect(pota.low).toBeGreaterThan(1);
      expect(pota.high).toBeGreaterThanOrEqual(pota.low);
      expect(spread.pota.high).toBeGreaterThan(spread.pota.low);
      expect(genres.reduce((sum, { made }) => sum + made, 0)).toBeCloseTo(1, 9);
      expect(genres.reduce((sum, { atOptimum }) => sum + atOptimum, 0)).toBeCloseTo(1, 9);
      expect(trajectory.reduce((sum, { welfare }) => sum + welfare, 0) / 120).toBeCloseTo(welfarePerUser, 9);
    }
    expect(progress.at(-1)).toEqual({ stage: "playing", fraction: 1 });
    expect(auditJson(result).results[0]).not.toHaveProperty("trajectory");
  });

  test("the order in which jobs finish changes nothing, and the seed does", async () => {
    let delay = 40;
    const lastFirst = async (task, input) => {
      delay -= 5;
      await new Promise((resolve) => setTimeout(resolve, delay));
      return structuredClone(await runInline(task, structuredClone(input)));
    };
    const options = { ...quick, folds: 2 };
    const expected = await audit({ ratings }, options);
    expect(await audit({ ratings }, options, lastFirst)).toEqual(expected);
    expect((await audit({ ratings }, { ...options, seed: 1 })).results).not.toEqual(expected.results);
  });

  test("a setting's result does not depend on which others are asked for", async () => {
    const all = await audit({ ratings }, quick);
    const one = await audit({ ratings }, { ...quick, k: [3], incentives: ["exposure"] });
    expect(one.results).toEqual([all.results[4]]);
  });

  test("the findings warn of a model without tastes, and of items that it knows little about", async () => {
    const warnings = async (changes) =>
      auditJson(await audit({ ratings: { ...ratings, ...changes } }, { ...quick, graded: true })).findings.join();
    expect(await warnings({})).not.toMatch(/no personal tastes|as few as/);
    // Every rating is of an item of its own.
    const sparse = { items: ratings.items.map((_, at) => at), itemIds: Array.from(ratings.items, (_, at) => `i${at}`) };
    expect(await warnings({ ...sparse, titles: undefined, genres: undefined })).toMatch(
      /no personal tastes.*as few as 1 rating,/,
    );
  });

  test("creators make only items with enough ratings", async () => {
    const counts = ratings.titles.map((_, item) => ratings.items.filter((rated) => rated === item).length);
    const { data, results } = await audit({ ratings }, { ...quick, minRatings: 150 });
    expect(data.knownItems).toBe(counts.filter((count) => count >= 150).length);
    for (const { name } of results.flatMap(({ mostMade }) => mostMade)) {
      expect(counts[ratings.titles.indexOf(name)]).toBeGreaterThanOrEqual(150);
    }
  });

  test("names from the user's files stay text in a report that needs no other file", async () => {
    const text = '<img src="x">';
    const labels = { titles: ratings.itemIds.map(() => text), genres: ratings.itemIds.map(() => [text]) };
    const page = auditReport(await audit({ ratings: { ...ratings, ...labels, name: text, notes: [text] } }, quick));
    expect(page).toContain("<h1>Recommender audit: &lt;img src=&quot;x&quot;&gt;</h1>");
    expect(page).toContain("synthetic");
    expect(page).not.toMatch(/<img|<script|<link|NaN|undefined/);
  });
});

describe("refusals", () => {
  test.each([
    [{ k: [] }, "k must list at least one value"],
    [{ k: [0] }, "k must be a whole number from 1"],
    [{ incentives: ["fame"] }, "incentive must be one of engagement, exposure"],
    [{ threshold: 4, graded: true }, "Choose one."],
    [{ threshold: 6 }, "Try 4."],
    [{ scale: { min: 5, max: 1 } }, "above 5"],
    [{ minRatings: 1e6 }, "Give a lower `minRatings`."],
    [{ folds: 1 }, "folds must be"],
    [{ exploration: 2 }, "exploration must be"],
    [{ creators: 1e6 }, "creators must be a whole number from 1 to 10000"],
  ])("%j is refused before training", async (options, message) => {
    const run = vi.fn();
    await expect(audit({ ratings }, options, run)).rejects.toThrow(message);
    expect(run).not.toHaveBeenCalled();
  });

  test("ratings that are all the same", async () => {
    const values = ratings.values.map(() => 1);
    await expect(audit({ ratings: { ...ratings, values } })).rejects.toThrow("Every rating is 1");
  });

  test.each([
    [{ threshold: 9 }, /^Nothing is relevant .* 1 to 5\. Try a threshold of 4\.$/],
    [{ threshold: 0 }, /^Everything is relevant .* Try a threshold of 4\.$/],
    [{ graded: true, scale: { min: 10, max: 20 } }, /^Nothing is relevant .* Set the scale/],
    [{ folds: 5 }, /for training/],
  ])("%j is refused for embeddings", async (options, message) => {
    await expect(audit({ embeddings }, options)).rejects.toThrow(message);
  });
});

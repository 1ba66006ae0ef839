import { predictedRelevance, sampleRatings } from "@counterplay/datasets";
import { createRng, integer } from "@counterplay/rng";
import { runInline } from "@counterplay/runner";
import { topKGame } from "@counterplay/topk-game";
import { describe, expect, test } from "vitest";
import {
  audit,
  auditFindings,
  auditReport,
  auditRows,
  describePlatform,
  drawTrial,
  learnModel,
  marketTerms,
} from "../src/index.js";

const ratings = sampleRatings();
const quick = { k: [2], rounds: 20, trials: 3, dimensions: 8, sensitivity: false };
const small = { ...quick, creators: 4, catalogueSize: 60 };
const text = (result) => auditFindings(result).join("\n");
const matrix = (rows) => ({ rows: rows.length, columns: rows[0].length, values: Float64Array.from(rows.flat()) });

/** Each item's creator is its number modulo `count`. The last 40 items have none. */
const withCreators = (count) => ({
  ...ratings,
  creators: {
    names: Array.from({ length: count }, (_, creator) => `Studio ${creator}`),
    of: Int32Array.from(ratings.itemIds, (_, item) => (item < 760 ? item % count : -1)),
  },
});

describe("implicit feedback", () => {
  test("is learnt better than by popularity, and needs no scale or threshold", async () => {
    const { model, settings, results } = await audit({ ratings }, { ...small, implicit: true });
    expect(model).toMatchObject({ kind: "implicit", rmse: null, personalised: true });
    expect(model.ndcg).toBeGreaterThan(model.popularityNdcg);
    expect(settings).toMatchObject({ threshold: null, incentives: expect.arrayContaining(["marginal"]) });
    for (const { settled } of results) expect(settled.lost.high).toBeLessThan(0.5);
  });

  test("embeddings with no scale are judged by each user's best score, whatever their size", async () => {
    // Eight users score item 0 at 2 and item 1 at −1. Two score them at 0.5 and 1.
    const users = [...Array(8).fill([2, -1]), ...Array(2).fill([0.5, 1])];
    const lossAt = async (size) => {
      const embeddings = {
        users: matrix(users),
        items: matrix([
          [size, 0],
          [0, size],
        ]),
      };
      const { model, results } = await audit({ embeddings }, { creators: 2, k: [1], beta: 0, rounds: 5, trials: 2 });
      expect(model.kind).toBe("implicit");
      return results[0].settled.lost.low;
    };
    // Both creators make item 0, which leaves the two users with half of their best.
    for (const size of [1, 1e-3, 1e3]) expect(await lossAt(size)).toBeCloseTo(0.1, 6);
  });
});

describe("real creators", () => {
  test("start from their most popular items, and are told which change would help", async () => {
    const source = { ratings: withCreators(6) };
    const result = await audit(source, quick);
    const [{ today, settled }] = result.results;
    expect(result.data).toMatchObject({ creators: 6, notes: [expect.stringContaining("40 items")] });
    expect(result.settings.threshold).toBeNull();
    expect(today.lost.low).toBeGreaterThan(settled.lost.low);
    expect(auditRows(result).header).toContain("today");

    // The same figures, straight from the model.
    const { embeddings } = await learnModel(source, describePlatform(source), result.settings, runInline);
    const relevance = predictedRelevance(embeddings, { scale: ratings.scale });
    const welfareOf = (items) =>
      topKGame({ relevance, creators: items.map((item) => [item]), k: 2, beta: 0.1 }).evaluate(
        items.map(() => 0),
        new Float64Array(6),
      );
    const counts = ratings.itemIds.map((_, item) => ratings.items.filter((rated) => rated === item).length);
    const hits = [0, 1, 2, 3, 4, 5].map((creator) =>
      [...counts.keys()]
        .filter((item) => source.ratings.creators.of[item] === creator)
        .reduce((best, item) => (counts[item] > counts[best] ? item : best)),
    );
    expect(today.welfarePerUser).toBeCloseTo(welfareOf(hits) / 1000, 9);
    const [{ creator, to, gain }] = today.moves;
    const moved = hits.with(Number(creator.slice(-1)), ratings.titles.indexOf(to));
    expect(gain).toBeCloseTo(welfareOf(moved) / welfareOf(hits) - 1, 9);
    expect(text(result)).toContain(`is for ${creator} to make something like ${to}`);
  });

  test("hundreds of them, on shortlists, give the figures of the whole matrix", async () => {
    // Three hundred have one item each, and sixty share the rest.
    const rng = createRng(1);
    const of = Int32Array.from(ratings.itemIds, (_, item) => (item % 8 < 3 ? item : 800 + integer(rng, 60)));
    const ids = [...new Set(of)];
    const source = {
      ratings: { ...ratings, creators: { names: ids.map(String), of: of.map((id) => ids.indexOf(id)) } },
    };
    const platform = describePlatform(source);
    const model = await learnModel(source, platform, { dimensions: 8, seed: 0 }, runInline);
    const trial = drawTrial({ model, terms: marketTerms(platform, {}) }, 0, 0);
    const relevance = predictedRelevance(model.embeddings, { scale: ratings.scale });
    const whole = topKGame({ relevance, creators: trial.catalogues, k: 5, beta: 0.1 });
    const { distribution, welfare, payoffs } = trial.settle(trial.game());
    const paid = new Float64Array(ids.length);
    expect(whole.evaluate(distribution[0].profile, paid)).toBeCloseTo(welfare, 6);
    expect(paid.reduce((total, pay, creator) => total + Math.abs(pay - payoffs[creator]), 0) / welfare).toBeLessThan(
      0.001,
    );
    const best = trial.optimum();
    expect(best.upperBound).toBeGreaterThanOrEqual(best.welfare);
    expect(best.upperBound / best.welfare).toBeLessThan(1.01);
  });

  test("can be cut down to the largest, and that is said", async () => {
    const { data, settings } = await audit({ ratings: withCreators(6) }, { ...quick, creators: 2 });
    expect(settings.creators).toBe(2);
    expect(data.notes.join()).toContain("only the 2 with the most feedback");
  });
});

describe("groups of users", () => {
  const options = { k: [3], trials: 4, rounds: 5, sensitivity: false, incentives: ["engagement"] };
  /** The users whose ratings of a genre are many and high. */
  const fansOf = (genre) => {
    const likes = new Int32Array(1000);
    ratings.items.forEach((item, at) => {
      if (ratings.genres[item][0] === genre && ratings.values[at] >= 4) likes[ratings.users[at]]++;
    });
    return likes.map((count) => Number(count >= 8));
  };

  test("the segment that creators pass over is named, and names stay text", async () => {
    const segments = { names: ["others", "<b>westerns"], of: fansOf("Western") };
    const result = await audit({ ratings: { ...ratings, segments } }, options);
    const byName = Object.fromEntries(result.results[0].settled.segments.map((group) => [group.name, group]));
    expect(byName["<b>westerns"].lost).toBeGreaterThan(0.5);
    expect(byName.others.lost).toBeLessThan(0.1);
    expect(byName.others.share + byName["<b>westerns"].share).toBeCloseTo(1, 12);
    expect(text(result)).toContain('The segment that loses most is "<b>westerns"');
    expect(auditReport(result)).not.toContain("<b>");
  });

  test("without segments, the group that loses most is named by a niche's items", async () => {
    expect(text(await audit({ ratings }, options))).toMatch(
      /group of tastes that loses most .* like Synthetic (Western|Musical)/,
    );
  });
});

test("past a number of users, each trial plays on a sample of its own, and the margin covers it", async () => {
  const options = { ...quick, trials: 8, incentives: ["engagement"] };
  const [all, sampled] = await Promise.all(
    [1000, 200].map((sampledUsers) => audit({ ratings: withCreators(6) }, { ...options, sampledUsers })),
  );
  const todays = ({ results }) => new Set(results[0].settled.trials.map(({ optimum }) => optimum.toFixed(3))).size;
  expect(todays(sampled)).toBeGreaterThan(todays(all));
  expect(sampled.results[0].settled.welfarePerUser).toBeCloseTo(all.results[0].settled.welfarePerUser, 1);
  expect(sampled.results[0].settled.margin).toBeGreaterThan(0);
  expect(sampled.data.notes.join()).toContain("its own sample of 200 of the 1,000 users");
});

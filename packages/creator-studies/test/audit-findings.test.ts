import { createRng, normal } from "@counterplay/rng";
import { average } from "@counterplay/statistics";
import { expect, test } from "vitest";
import { judgePay } from "../src/audit/advice.js";
import { settledSettings } from "../src/audit/compare.js";
import { summariseIncomes } from "../src/audit/incomes.js";
import { auditFindings, auditRows } from "../src/audit/index.js";

/** An audit at K = 1 and 5 with an optimum of 1, given each setting's settled welfare in each trial. */
function auditOf(welfareOf, options = {}) {
  const { trials = 10, genres = [], genreGaps = [], incentives = ["engagement", "exposure"] } = options;
  const { learningOf = () => 0.1, payoffsOf = () => [1, 1] } = options;
  const results = [1, 5].flatMap((k) =>
    incentives.map((incentive) => {
      const each = (figureOf) => Array.from({ length: trials }, (_, trial) => figureOf({ k, incentive, trial }));
      const scoresOf = (values) => values.map((welfare) => ({ welfare, bestRelevance: welfare, optimumRelevance: 1 }));
      const [welfare, learning] = [each(welfareOf), each(learningOf)];
      const settled = {
        welfarePerUser: average(welfare),
        lost: { low: 1 - average(welfare), high: 1 - average(welfare) },
        trials: scoresOf(welfare),
        cycling: 0,
        fifths: [],
        segments: [],
        incomes: summariseIncomes(each(payoffsOf)),
      };
      const learnt = { welfarePerUser: average(learning), trials: scoresOf(learning), pota: { low: 10, high: 11 } };
      return { k, incentive, settled, ...learnt, optimumPerUser: { low: 1 }, genres, genreGaps };
    }),
  );
  const settings = { trials, incentives, k: [1, 5], beta: 0, creators: 2, threshold: 4, learner: "exp3", rounds: 9 };
  const about = {
    data: { synthetic: false, ratings: null },
    model: { kind: "ratings", meanRelevance: 0.3 },
    settings,
    variations: [],
  };
  return { ...about, results, ...judgePay(settledSettings(results), []) };
}

const findings = (...given) => auditFindings(auditOf(...given)).join("\n");
const byPay = (welfare) => (setting) => welfare[setting.incentive];
const CLAIM = /Use |Keep |gives users|raises|lowers/;

test("a steady gain is found even when trials differ by much more", () => {
  const text = findings(({ incentive, trial }) => (0.455 + trial / 100) * (incentive === "exposure" ? 1.02 : 1));
  expect(text).toContain("users get 50.0% less welfare");
  expect(text).toContain("Use exposure pay: once creators have settled, it gives users 2.0% more welfare");
  expect(text).toContain("makes no clear difference");
});

test("a real but tiny gain is called too small, and a fall is called a fall", () => {
  const text = findings(({ k, incentive }) => (k === 1 ? 0.8 : 0.5) + (incentive === "engagement" ? 0.001 : 0));
  expect(text).toMatch(/No way of paying is advised: .* too little to matter/);
  expect(text).toContain("lowers the share of users who see something relevant from 80.1% to 50.1%.");
});

test("a change that does not show in print is not spelt out", () => {
  const text = findings(({ k }) => 0.982 + k * 1e-5);
  expect(text).toContain("makes no difference that matters to the share of users who see something relevant");
  expect(text).not.toMatch(/(\d[\d.]*%) to \1/);
});

test("pay is compared over all list lengths at once, so noise that cancels between them hides nothing", () => {
  const swing = ({ k, trial }) => (k === 1 ? 0.1 : -0.1) * (-1) ** trial;
  const text = findings((setting) => 0.5 + (setting.incentive === "engagement" ? 0.01 + swing(setting) : 0));
  expect(text).toContain("Keep engagement pay: once creators have settled, it gives users 2.0% more welfare");
  expect(text).toContain("averaged over K = 1 and 5");
});

test("a way that wins on average but clearly loses at one list length is not advised", () => {
  const audit = auditOf(({ k, incentive }) => 0.5 + (incentive === "exposure" ? (k === 1 ? 0.1 : -0.02) : 0));
  expect(audit).toMatchObject({ advice: null, obstacle: "depends-on-k" });
});

test("one trial, or a rounding error, supports no claim", () => {
  expect(findings(({ k }) => k / 10, { trials: 1 })).not.toMatch(CLAIM);
  expect(findings(({ k }) => 0.5 + k * 1e-15)).not.toMatch(CLAIM);
});

test("pure noise gives a claim in about one audit of twenty", () => {
  const rng = createRng("noise");
  const claims = Array.from({ length: 1000 }, () => CLAIM.test(findings(() => normal(rng, 0.8, 0.02))));
  expect(claims.filter(Boolean).length).toBeGreaterThan(25);
  expect(claims.filter(Boolean).length).toBeLessThan(70);
});

test("picking the leader of five does not raise the chance of a false claim", () => {
  const rng = createRng("five");
  const options = { incentives: [..."abcde"] };
  const claims = Array.from({ length: 1000 }, () => CLAIM.test(findings(() => normal(rng, 0.8, 0.02), options)));
  expect(claims.filter(Boolean).length).toBeLessThan(60);
});

const THREE = { incentives: ["engagement", "exposure", "backward"] };

test("a change must beat today's pay, and today's pay must beat every other", () => {
  const change = auditOf(byPay({ engagement: 0.5, exposure: 0.5999, backward: 0.6 }), THREE);
  expect(change.advice).toMatchObject({ incentive: "backward", over: "engagement" });
  expect(auditFindings(change).join()).toContain("backward rewarding differs too little to matter from exposure pay");

  const close = ({ incentive, trial }) =>
    ({ engagement: 0.6, exposure: 0.4, backward: 0.59 + 0.05 * (-1) ** trial })[incentive];
  const text = findings(close, THREE);
  expect(text).toContain(
    "No way of paying is advised: there is no clear difference between engagement pay and backward",
  );
  expect(text).toContain("engagement pay gives users 50.0% more welfare than exposure pay");
});

test("learning creators' other ranking is told, and changes no advice", () => {
  const learningOf = byPay({ engagement: 0.44, exposure: 0.4 });
  const text = findings(byPay({ engagement: 0.5, exposure: 0.6 }), { learningOf });
  expect(text).toContain("Use exposure pay");
  expect(text).toContain("otherwise: with them, engagement pay gives users 10.0% more welfare than exposure pay");
});

test("the advice does not hide the least even trial", () => {
  const payoffsOf = ({ k, incentive, trial }) => (incentive === "exposure" && k === 1 ? [trial ? 4 : 37, 1] : [1, 1]);
  expect(findings(byPay({ engagement: 0.5, exposure: 0.6 }), { payoffsOf })).toMatch(
    /less even under exposure pay\. At K = 1, .* 4\.0 times as much as the worst-paid \(37 times in one trial\)/,
  );
});

test("the genre named is the one that falls short in every trial, not the one with the largest mean gap", () => {
  const genres = [
    { name: "Erratic", made: 0.1, atOptimum: 0.4 },
    { name: "Steady", made: 0.1, atOptimum: 0.2 },
  ];
  const genreGaps = [
    [-0.9, 0, 0, -0.6, 0],
    [-0.09, -0.1, -0.11, -0.1, -0.1],
  ];
  expect(findings(() => 0.5, { trials: 5, genres, genreGaps })).toContain('too little "Steady": 10.0%');
  expect(findings(() => 0.999, { trials: 5, genres, genreGaps })).not.toContain("Steady");
});

test("the table stays under 100 columns, however long an incentive's name", () => {
  const { header, rows } = auditRows(auditOf(() => 0.5, { incentives: ["x".repeat(80)] }));
  const widths = header.map((name, column) => Math.max(name.length, ...rows.map((row) => row[column].length)));
  expect(widths.reduce((sum, width) => sum + width + 2, 0)).toBeLessThan(100);
});

import { formatCount, formatPercent, formatScore, plural } from "@counterplay/charts";
import { isPolicyName } from "@counterplay/creator-markets";
import { payName, shortName } from "../format.js";
import type { Audit, AuditSettings } from "../types.js";

export function facts(audit: Audit): [string, string][] {
  const { data, model, settings } = audit;
  const { scale, dimensions, minRatings } = settings;
  const unit = model.kind === "ratings" ? "rating" : "user";
  const pairs =
    data.ratings === null ? "" : `, ${plural(data.ratings, model.kind === "ratings" ? "rating" : "distinct pair")}`;
  const method = model.kind === "ratings" ? `Ratings from ${scale.min} to ${scale.max}` : "Implicit feedback";
  const pool =
    minRatings === null
      ? "all items"
      : `the ${plural(data.knownItems, "item")} with at least ${plural(minRatings, unit)}`;
  return [
    ["Data", `${data.name}: ${plural(data.users, "user")}, ${plural(data.items, "item")}${pairs}`],
    [
      "Model",
      `${method}, ${data.ratings === null ? "from your embeddings of" : "factorised into"} ${plural(dimensions, "dimension")}`,
    ],
    ["Accuracy", accuracy(audit)],
    ["Relevance", relevance(audit)],
    [
      "Creators",
      data.creators
        ? `${formatCount(settings.creators)} of the platform's own, with ${plural(data.knownItems, "item")} between them`
        : `${formatCount(settings.creators)}, with ${plural(settings.catalogueSize, "item")}${settings.creators > 1 ? " each" : ""}, drawn from ${pool}`,
    ],
    ...settings.incentives
      .filter(isPolicyName)
      .map((name): [string, string] => [shortName(name, settings).replace("p", "P"), payName(name)]),
    ["Learner", learning(settings)],
    ["Choice noise", `${settings.noise}, with beta ${settings.beta}`],
    ["Rounds", formatCount(settings.rounds)],
    ["Trials", formatCount(settings.trials)],
    ["Seed", String(settings.seed)],
  ];
}

function accuracy({ model: { rmse, baselineRmse, ndcg, popularityNdcg }, settings: { folds } }: Audit): string {
  if (ndcg !== null)
    return `Held-out NDCG@10 ${formatScore(ndcg)}; ${formatScore(popularityNdcg ?? 0)} by popularity alone`;
  if (rmse === null) return "Not known without feedback";
  const scoring = folds === null ? "Held-out" : `${folds}-fold`;
  return `${scoring} RMSE ${formatScore(rmse)}; ${formatScore(baselineRmse ?? 0)} without personal tastes`;
}

function relevance({ model: { kind, meanRelevance }, settings: { threshold } }: Audit): string {
  if (threshold === null) {
    const grade =
      kind === "ratings" ? "The predicted rating's place on the scale" : "A score's share of the user's best";
    return `${grade}, about ${formatScore(meanRelevance)} on average`;
  }
  const bar =
    kind === "ratings" ? `A predicted rating of ${threshold}` : `${formatPercent(threshold)} of the user's best score`;
  return `${bar} or more: about ${formatPercent(meanRelevance)} of user–item pairs`;
}

function learning({ learner, learningRate, exploration, inertia }: AuditSettings): string {
  const given = Object.entries({ "learning rate": learningRate, exploration, inertia }).filter(
    ([, value]) => value !== undefined,
  );
  return [learner, ...given.map(([option, value]) => `${option} ${value}`)].join(", ");
}

/** The same in brief, as labelled lines for a terminal. */
export function auditFacts(audit: Audit): Record<string, string> {
  const { trials, rounds, learner, seed } = audit.settings;
  const brief = facts(audit).slice(0, -5);
  return {
    ...Object.fromEntries(brief.map(([label, fact]) => [label.toLowerCase(), fact])),
    play: `${plural(trials, "trial")}: until settled, and ${plural(rounds, "round")} of ${learner}; seed ${seed}`,
  };
}

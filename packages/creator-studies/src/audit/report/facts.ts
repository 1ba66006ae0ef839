import { formatCount, formatPercent, formatScore, plural } from "@counterplay/charts";
import type { Audit, AuditSettings } from "../types.js";

export function facts({ data, model, settings }: Audit): [string, string][] {
  const { scale, threshold, folds } = settings;
  const ratings = data.ratings === null ? "" : `, ${formatCount(data.ratings)} ratings`;
  const scoring = folds === null ? "on held-out ratings" : `by ${folds}-fold cross-validation`;
  const { rmse, baselineRmse } = model;
  const error =
    rmse === null || baselineRmse === null
      ? "Not known without ratings"
      : `RMSE ${formatScore(rmse)} ${scoring}; ${formatScore(baselineRmse)} without personal tastes`;
  const pool =
    settings.minRatings === null
      ? "all items"
      : `the ${plural(data.knownItems, "item")} with at least ${plural(settings.minRatings, "rating")}`;
  return [
    ["Data", `${data.name}: ${plural(data.users, "user")}, ${plural(data.items, "item")}${ratings}`],
    ["Rating scale", `${scale.min} to ${scale.max}`],
    ["Model", `${model.rmse === null ? "Your embeddings" : "Matrix factorisation"}, ${settings.dimensions} dimensions`],
    ["Model error", error],
    [
      "Relevance",
      threshold === null
        ? `The predicted rating's place on the scale, about ${formatScore(model.meanRelevance)} on average`
        : `A predicted rating of ${threshold} or more: about ${formatPercent(model.meanRelevance)} of user–item pairs`,
    ],
    ["Creators", formatCount(settings.creators)],
    ["Catalogues", `${plural(settings.catalogueSize, "item")} each, drawn from ${pool}`],
    ["Learner", learning(settings)],
    ["Choice noise", `${settings.noise}, with beta ${settings.beta}`],
    ["Rounds", formatCount(settings.rounds)],
    ["Trials", formatCount(settings.trials)],
    ["Seed", String(settings.seed)],
  ];
}

function learning({ learner, learningRate, exploration, inertia }: AuditSettings): string {
  const given = Object.entries({ "learning rate": learningRate, exploration, inertia }).filter(
    ([, value]) => value !== undefined,
  );
  return [learner, ...given.map(([option, value]) => `${option} ${value}`)].join(", ");
}

/** The same in brief, as labelled lines for a terminal. */
export function auditFacts(audit: Audit): Record<string, string | null> {
  const { Data, Relevance, Creators, Catalogues } = Object.fromEntries(facts(audit));
  const { trials, rounds, learner, seed } = audit.settings;
  return {
    data: Data,
    model: audit.model.rmse === null ? null : `held-out RMSE ${formatScore(audit.model.rmse)}`,
    relevance: Relevance[0].toLowerCase() + Relevance.slice(1),
    creators: `${Creators}, with ${Catalogues}`,
    play: `${plural(trials, "trial")}: until settled, and ${plural(rounds, "round")} of ${learner}; seed ${seed}`,
  };
}

import { counted, formatCount, formatPercent, formatScore } from "../format.js";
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
      : `the ${counted(data.knownItems, "item")} with at least ${counted(settings.minRatings, "rating")}`;
  return [
    ["Data", `${data.name}: ${counted(data.users, "user")}, ${counted(data.items, "item")}${ratings}`],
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
    ["Catalogues", `${counted(settings.catalogueSize, "item")} each, drawn at random from ${pool}`],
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

export { type Embeddings, predictionRange } from "./embeddings.js";
export { type FactoriseOptions, factorise } from "./factorise.js";
export { type HeldOutError, type HeldOutOptions, heldOutError } from "./held-out-error.js";
export { factoriseImplicit, type HeldOutRanking, heldOutRanking, type ImplicitOptions } from "./implicit/index.js";
export type { ImplicitSettings } from "./implicit/model.js";
export { type PredictedRelevance, predictedRelevance, type RelevanceRule } from "./predicted-relevance.js";
export type { RatingTable } from "./rating-table.js";
export { relativeToBest } from "./relative-to-best.js";

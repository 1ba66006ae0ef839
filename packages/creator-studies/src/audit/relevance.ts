import { InputError } from "@counterplay/checks";
import {
  hasTooLittleData,
  type Model,
  openItems,
  relevanceRule,
  sampleUsers,
  threeQuartersUp,
} from "@counterplay/creator-markets";
import { predictedRelevance, predictionRange } from "@counterplay/datasets";
import { createRng, sampleDistinct } from "@counterplay/rng";
import type { AuditSettings, Scale } from "./types.js";

const SAMPLED_USERS = 2000;
const SAMPLED_ITEMS = 2000;

/** Estimates the mean relevance, and stops an audit in which all items would be alike to all users. */
export function meanRelevance(model: Model, settings: AuditSettings): number {
  const rng = createRng(settings.seed).child("relevance");
  const { embeddings, users } = sampleUsers(model, SAMPLED_USERS, rng);
  const open = openItems(model.platform, settings.minRatings);
  const items = sampleDistinct(rng, open.length, Math.min(open.length, SAMPLED_ITEMS)).map((at) => open[at]);
  const relevance = predictedRelevance(embeddings, relevanceRule(model.platform, settings), items);
  let total = 0;
  for (const item of items) total += sum(relevance.row(item));
  const mean = total / (items.length * users.length);
  if (mean === 0 || mean === 1) refuseIfAlike(predictionRange(embeddings), settings, whatWasNotLearnt(model));
  return mean;
}

/** To two digits of the scale's width, however far from zero it lies. */
export function roundOnScale(value: number, { min, max }: Scale): number {
  return Number(value.toFixed(Math.min(100, Math.max(0, 1 - Math.floor(Math.log10(max - min))))));
}

function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

/** The likely cause where all items are alike. */
function whatWasNotLearnt({ platform, tasteColumns }: Model): string {
  const hasNoTastes = platform.counts !== undefined && tasteColumns.length === 0;
  return hasNoTastes || hasTooLittleData(platform) ? "There are too few ratings to learn tastes from. " : "";
}

function refuseIfAlike(predicted: Scale, { threshold, scale }: AuditSettings, cause: string): void {
  const nothing = threshold === null ? predicted.max <= scale.min : predicted.max < threshold;
  const everything = predicted.min >= (threshold ?? scale.max);
  if (!nothing && !everything) return;
  if (predicted.min === predicted.max) {
    throw new InputError(`${cause}Every predicted rating is ${predicted.min}. Give a model that tells items apart.`);
  }
  const round = (value: number): number => roundOnScale(value, predicted);
  const range = `${round(predicted.min)} to ${round(predicted.max)}`;
  const [rule, remedy] =
    threshold === null
      ? [`on a scale of ${scale.min} to ${scale.max}`, "Set the scale to that range"]
      : [`at a threshold of ${threshold}`, `Try a threshold of ${round(threeQuartersUp(predicted))}`];
  throw new InputError(
    `${cause}${nothing ? "Nothing" : "Everything"} is relevant ${rule}: predicted ratings run from about ${range}. ${remedy}.`,
  );
}

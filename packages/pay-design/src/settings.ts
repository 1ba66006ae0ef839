import { checkInteger, checkKeys, checkNumber, InputError, mention, phrase } from "@counterplay/checks";
import { isPolicyName, nameLearners } from "@counterplay/creator-markets";
import { parameters } from "@counterplay/creator-markets/parameters";
import {
  type AuditOptions,
  type AuditSource,
  checkAuditOptions,
  type Platform,
  resolveContentLearners,
  resolveIncentive,
} from "@counterplay/creator-studies";
import { auditSettings, MOST_CONTENT_CREATORS } from "@counterplay/creator-studies/parts";
import { type DesignOptions, type DesignSettings, SHARED_OPTIONS } from "./types.js";

const MIXED_IN = ["marginal", "backward", "engagement", "exposure"];
/** Shapley pay ranks every creator for every user, so with more it would take most of the time. */
const MOST_FOR_SHAPLEY = 15;
const MOST_MIXED_IN = 10;
const MOST_CREATORS = 100;
/** A small market is quick to play, and its trials differ more. */
const PAIRS_IN_TRIALS = 600_000;
const MOST_USUAL_TRIALS = 25;
const OWN_OPTIONS = ["current", "maxMoved", "incentives", "k", "learner", "learningRate", "rounds"] as const;

function asAudit(options: DesignOptions, hasOwnCreators = false): AuditOptions {
  checkKeys("design", options, [...SHARED_OPTIONS, ...OWN_OPTIONS]);
  const creators = checkInteger(
    "creators",
    options.creators ?? (hasOwnCreators ? MOST_CONTENT_CREATORS : parameters.creators.default),
    { min: 1, max: MOST_CREATORS },
  );
  const usual = creators <= MOST_FOR_SHAPLEY ? [...MIXED_IN, "shapley"] : MIXED_IN;
  const { current = parameters.incentive.default, incentives = usual, k = parameters.k.default } = options;
  const { maxMoved, learner: _learner, learningRate: _rate, current: _current, ...shared } = options;
  checkNumber("maxMoved", maxMoved ?? 0, { min: 0, max: 1 });
  checkInteger("trials", options.trials ?? 2, { min: 2 });
  checkInteger("The number of incentives", incentives.length, { max: MOST_MIXED_IN });
  if ([current, ...incentives].some(isPolicyName)) {
    throw new InputError(
      phrase`A policy cannot be mixed again. Give ${mention("current")} the way of paying that it started from.`,
    );
  }
  resolveIncentive(current, options.catalogue, "current");
  return {
    ...shared,
    k: [k],
    incentives: [current, ...incentives],
    rounds: options.rounds ?? parameters.rounds.contentDefault,
  };
}

/** Checks what can be checked without the data, so that a caller can refuse bad options before reading a large file. */
export function checkDesignOptions(options: DesignOptions): void {
  checkAuditOptions(asAudit(options));
  const { learner = parameters.learner.contentDefault, learningRate, catalogue } = options;
  resolveContentLearners(learner, { learningRate }, catalogue);
}

/** Fills in the defaults, and refuses all that can be refused before training. */
export function designSettings(
  source: AuditSource,
  options: DesignOptions,
): { settings: DesignSettings; platform: Platform } & Pick<DesignOptions, "catalogue"> {
  checkDesignOptions(options);
  const {
    settings,
    platform,
    catalogue: known,
  } = auditSettings(source, asAudit(options, "ratings" in source && source.ratings.creators !== undefined));
  const { k, folds: _folds, sensitivity: _sensitivity, newContent: _newContent, ...shared } = settings;
  const { learner, catalogue } = nameLearners(
    options.learner ?? parameters.learner.contentDefault,
    known,
    "contentLearners",
  );
  const contentCreators = Math.min(settings.creators, options.creators ?? MOST_CONTENT_CREATORS);
  const own = {
    current: settings.incentives[0],
    maxMoved: options.maxMoved ?? 0.1,
    k: k[0],
    learner,
    learningRate: options.learningRate,
    trials:
      options.trials ??
      Math.max(
        parameters.trials.default,
        Math.min(MOST_USUAL_TRIALS, Math.round(PAIRS_IN_TRIALS / settings.sampledUsers / contentCreators)),
      ),
    contentCreators,
  };
  return { settings: { ...shared, ...own }, platform, catalogue };
}

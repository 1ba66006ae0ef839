import { parameters } from "@counterplay/creator-markets/parameters";
import { choiceField, numberField, type SettingsOf } from "../shell/index.js";

const { beta, incentive, learner } = parameters;

// A slider covers the part of a parameter's range that is quick to play and easy to draw.
export const fields = {
  population: choiceField(["clusters", "trend", "sample"], "clusters"),
  k: numberField({ initial: 1, min: 1, max: 8, step: 1 }),
  beta: numberField({ initial: beta.default, min: beta.min, max: 1, step: 0.05 }),
  creators: numberField({ initial: 5, min: 2, max: 12, step: 1 }),
  incentive: choiceField(incentive.builtIn, incentive.default),
  rival: choiceField(incentive.builtIn, "backward"),
  learner: choiceField(learner.builtIn, learner.default),
  seed: numberField({ initial: 0, min: 0, max: 99, step: 1 }),
};

export type Settings = SettingsOf<typeof fields>;

export const presets: readonly { label: string; lookFor: string; settings: Partial<Settings> }[] = [
  {
    label: "Everyone chases the crowd",
    lookFor:
      "Paid for engagement, most creators pile onto the largest cluster and small ones go unserved. " +
      "Backward rewarding pays for what a creator adds, and they spread out.",
    settings: {},
  },
  {
    label: "Longer lists help",
    lookFor: "With five items on each list instead of one, the price of anarchy falls from 1.68 to 1.43.",
    settings: { k: 5 },
  },
  {
    label: "Exposure breeds bland hits",
    lookFor:
      "Paid for clicks alone, creators flock to a trend that nobody loves. Paid for engagement, they find their niches.",
    settings: { population: "trend", creators: 3, k: 2, incentive: "exposure", rival: "engagement" },
  },
  {
    label: "Curious users help",
    lookFor:
      "When users choose more freely among three items, even the worst equilibrium comes within 15% of the optimum.",
    settings: { k: 3, beta: 0.5 },
  },
  {
    label: "Audit a recommender",
    lookFor: "Tastes are learnt from synthetic ratings. See which genres get made, then run the full audit below.",
    settings: { population: "sample", creators: 10, k: 3 },
  },
];

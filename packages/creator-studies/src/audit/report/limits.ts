import type { Audit } from "../types.js";

export function limitsOf({ data }: Audit): string[] {
  return [
    "Creators choose among existing items, at no cost, and each makes one. Creators who can make anything may cost users more.",
    "The recommender knows each item's relevance exactly, as the model predicts it. Real tastes differ from any model's.",
    data.creators
      ? "Each creator's past items stand for what she could make next. Her whole catalogue is not on offer at once."
      : "Catalogues are random, and are not your creators' own.",
    "The confidence intervals cover the chance in the trials, and not errors of the model.",
    "Settled creators know what every item would pay. There may be other equilibria than the ones reached.",
    "Nobody leaves. A way of paying that gives some creators next to nothing may lose them, which the gain does not count.",
  ];
}

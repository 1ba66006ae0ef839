import type { Audit } from "../types.js";

export function limitsOf({ data }: Audit): string[] {
  return [
    "Each creator makes one item, at no cost. She either chooses among items that exist, or can make anything. Real creators are somewhere in between.",
    "For new content, relevance is the cosine of a user's tastes and the item, and quality plays no part.",
    "The recommender knows each item's relevance exactly, as the model predicts it. Real tastes differ from any model's.",
    data.creators
      ? "Each creator's past items stand for what she could make next. Her whole catalogue is not on offer at once."
      : "Catalogues are random, and are not your creators' own.",
    "The confidence intervals cover the chance in the trials, and not errors of the model.",
    "Settled creators know what every item would pay. There may be other equilibria than the ones reached.",
    "Nobody leaves. A way of paying that gives some creators next to nothing may lose them, which the gain does not count.",
  ];
}

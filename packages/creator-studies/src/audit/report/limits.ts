export const LIMITS = [
  "Creators choose among existing items, at no cost, and each makes one. Creators who can make anything may cost users more.",
  "The recommender knows each item's relevance exactly, as the model predicts it. Real tastes differ from any model's.",
  "Catalogues are random, and are not your creators' own. The confidence intervals cover that chance, and not errors of the model.",
  "Settled creators know what every item would pay. There may be other equilibria than the ones reached from a random start.",
  "Nobody leaves. A way of paying that gives some creators next to nothing may lose them, which the gain does not count.",
];

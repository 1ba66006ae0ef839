/** What each metric means, in the order of the columns. Genre shares follow them. */
export const METRICS: Readonly<Record<string, string>> = {
  welfarePerUser: "A user's utility, averaged over the rounds. In an .nfg game, the total payoff.",
  optimumPerUser: "The best welfare found, for each user.",
  upperBoundPerUser: "Proven: no choice of items gives more.",
  pota: "The price of total anarchy: the best welfare found, over the welfare in play. 1 means no loss.",
  potaHigh: "The same ratio for the upper bound. The true one lies between the two.",
  regretPerRound: "The most that any creator would have gained from one fixed item, for each round and user.",
  settledPerUser: "A user's utility once creators have settled, averaged where they keep moving.",
  gap: "The most that a settled creator could still gain, as a share of the mean pay.",
  left: "How many creators have left, once settled or else in the last round.",
  worstPerUser: "Welfare in the worst equilibrium, for each user.",
  poa: "The exact price of anarchy: the best welfare, over that of the worst equilibrium.",
  bound: "Theorem 3's limit on the price of anarchy, where its terms hold.",
  mse: "The forecast's squared error, summed over slots and averaged over days.",
  crowd: "The number of people in the average visitor's slot.",
  pointLoss: "The squared error without the day's noise.",
  probabilisticLoss: "The loss of the final policy as a probabilistic forecast.",
  equilibriumLoss: "1 if users' response to the final policy is no equilibrium.",
  diverged: "1 if the errors grew without limit.",
};

export function inColumnOrder(names: ReadonlySet<string>): string[] {
  const others = [...names].filter((name) => !Object.hasOwn(METRICS, name));
  return [...Object.keys(METRICS).filter((name) => names.has(name)), ...others.sort()];
}

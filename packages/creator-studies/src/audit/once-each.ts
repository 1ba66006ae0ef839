/** For one list length: does the work once for each way of paying, however often and under whichever name it is asked for. */
export function onceForEachPay<Result>(k: number, work: (incentive: string) => Result): (incentive: string) => Result {
  const results = new Map<string, Result>();
  return (given) => {
    // With one place, both pay an item its lead over the runner-up.
    const incentive = k === 1 && given === "backward" ? "marginal" : given;
    if (!results.has(incentive)) results.set(incentive, work(incentive));
    return results.get(incentive) as Result;
  };
}

/** One user's list, best first. The arrays have K entries and are reused, so copy what you keep. */
export interface ShownList {
  readonly scores: Float64Array;
  /** How likely she is to choose each place. */
  readonly chances: Float64Array;
  /** The utility that she expects to get from each place, which is what engagement pay gives it. */
  readonly engagement: Float64Array;
  /** Her expected utility (π): the sum of `engagement`. */
  readonly satisfaction: number;
  /** The best score that missed the list, or 0 if none did. */
  readonly runnerUp: number;
  readonly beta: number;
}

/** A way of paying creators. */
export interface Incentive {
  /**
   * Writes what one user of weight 1 pays each place on her list, into an array that starts as zeros. It must depend on
   * the list alone. Items of equal score then share their places' pay evenly, so ties need no care here.
   */
  pay(list: ShownList, pay: Float64Array): void;
  /** The least and most that one place is paid. The default is the range of engagement and exposure pay together. */
  readonly payRange?: { readonly min: number; readonly max: number };
}

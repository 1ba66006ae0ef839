/** How close forecasts came, over the slots that were scored. */
export interface ForecastScore {
  /** The mean squared error of a slot. */
  readonly mse: number;
  /** The root of `mse`, in people. */
  readonly rmse: number;
  /** The mean absolute error, in people. */
  readonly mae: number;
  /** The share of outcomes inside the 80% range. */
  readonly coverage: number;
}

/** Scores forecasts one slot at a time. */
export class ScoreTally {
  slots = 0;
  private squared = 0;
  private absolute = 0;
  private covered = 0;

  add(outcome: number, forecast: number, low = forecast, high = forecast): void {
    this.slots++;
    this.squared += (forecast - outcome) ** 2;
    this.absolute += Math.abs(forecast - outcome);
    if (low <= outcome && outcome <= high) this.covered++;
  }

  /** All NaN until a slot has been added. */
  score(): ForecastScore {
    const mse = this.squared / this.slots;
    return { mse, rmse: Math.sqrt(mse), mae: this.absolute / this.slots, coverage: this.covered / this.slots };
  }
}

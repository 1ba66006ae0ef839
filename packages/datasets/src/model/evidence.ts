/** Whether the sum is more than about two standard errors above zero. */
export function isClearlyPositive(values: readonly number[]): boolean {
  const sum = values.reduce((total, value) => total + value, 0);
  return sum > 2 * Math.sqrt(values.reduce((total, value) => total + value * value, 0));
}

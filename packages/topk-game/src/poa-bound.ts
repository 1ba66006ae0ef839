import { choiceProbabilities } from "@counterplay/gumbel-choice";
import { checkRules } from "@counterplay/ranked-lists";

/** The constant c(β, K) of Eq. 10: a creator is paid at least this many times the welfare that she adds (Lemma 10). */
export function smoothness(beta: number, k: number): number {
  checkRules({ k, beta });
  if (k === 1 || 1 / Math.abs(beta) === Infinity) return 1;
  // With b = e^(1/β) − 1, this is (b + 1) / (b + K): the chance of one item of score 1 against K − 1 of score 0.
  const [chance] = choiceProbabilities([1 / beta, Math.log(k - 1)], 1);
  // log(1 + b / K), in forms that hold for tiny and huge β.
  const lead = beta > 1 ? Math.log1p(Math.expm1(1 / beta) / k) : 1 / beta - Math.log(chance * k);
  return (1 + Math.log(k) / lead) * chance;
}

/** Theorem 3: the price of anarchy is below this for engagement pay and relevance in [0, 1]. */
export function poaBound(beta: number, k: number): number {
  return 1 + 1 / smoothness(beta, k);
}

const ENTRY_BITS = 6;
const NEVER_PLAYED = -2;

type Evaluate = (payoffs: Float64Array) => number;

/**
 * Remembers the outcomes of recent profiles. A few learners who have settled often all repeat their favourite: ten who
 * each explore a tenth of the time do so in one round of three.
 */
export function withRecentOutcomes(played: Int32Array, evaluate: Evaluate): Evaluate {
  const entries: { played: Int32Array; payoffs: Float64Array; welfare: number }[] = [];
  return (payoffs) => {
    let hash = 0;
    for (let creator = 0; creator < played.length; creator++) hash = Math.imul(hash + played[creator], 0x9e3779b1);
    const place = hash >>> (32 - ENTRY_BITS);
    entries[place] ??= { played: played.map(() => NEVER_PLAYED), payoffs: new Float64Array(played.length), welfare: 0 };
    const entry = entries[place];
    let same = 0;
    while (same < played.length && played[same] === entry.played[same]) same++;
    if (same < played.length) {
      entry.welfare = evaluate(entry.payoffs);
      entry.played.set(played);
    }
    payoffs.set(entry.payoffs);
    return entry.welfare;
  };
}

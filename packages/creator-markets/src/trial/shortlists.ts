import { type Embeddings, predictedRelevance, type RelevanceRule } from "@counterplay/datasets";
import type { Shortlists } from "@counterplay/topk-game";

/** For each place on a list: how many first items a user keeps, which leaves room for ties, and how many others. */
const FIRSTS_EACH = 8;
const OTHERS_EACH = 32;
/** Takes a 32-bit score just below itself. */
const JUST_BELOW = 1 - 2 ** -23;

/**
 * Each user's best items, for lists of under `depth` places. The creators' first items are kept apart, so that the
 * others cannot crowd them out. An item is dropped if creators who have no other choice already fill her list above it.
 */
export function shortlistsOf(
  embeddings: Embeddings,
  rule: RelevanceRule,
  catalogues: readonly number[][],
  depth: number,
): Shortlists {
  const users = embeddings.users.rows;
  const [fixed, firsts, others] = [1, FIRSTS_EACH, OTHERS_EACH].map((each) => new BestItems(users, each * depth));
  const offer = (lists: BestItems, items: number[]): void => {
    const relevance = predictedRelevance(embeddings, rule, items);
    for (const item of items) lists.offer(item, relevance.row(item));
  };
  offer(fixed, catalogues.filter(({ length }) => length === 1).flat());
  for (const lists of [firsts, others]) lists.bars.set(fixed.bars.map((bar) => bar * JUST_BELOW));
  const [heads, tails] = [catalogues.map(([first]) => first), catalogues.flatMap((items) => items.slice(1))];
  offer(firsts, heads);
  offer(others, tails);

  const starts = new Int32Array(users + 1);
  const length = users * depth * (FIRSTS_EACH + OTHERS_EACH);
  const [listed, scores] = [new Int32Array(length), new Float32Array(length)];
  for (let user = 0, end = 0; user < users; starts[++user] = end) {
    const entries = [...firsts.of(user), ...others.of(user)];
    for (const { item, score } of entries.sort((first, second) => second.score - first.score)) {
      listed[end] = item;
      scores[end++] = score;
    }
  }
  return {
    items: embeddings.items.rows,
    starts,
    listed: listed.slice(0, starts[users]),
    scores: scores.slice(0, starts[users]),
  };
}

/** For each user, a heap of the best items so far, with the least on top. */
class BestItems {
  /** The score that an item must pass. */
  readonly bars: Float32Array;
  private readonly items: Int32Array;
  private readonly scores: Float32Array;

  constructor(
    users: number,
    private readonly size: number,
  ) {
    this.bars = new Float32Array(users);
    this.items = new Int32Array(users * size);
    this.scores = new Float32Array(users * size);
  }

  offer(item: number, row: ArrayLike<number>): void {
    const { bars, items, scores, size } = this;
    for (let user = 0; user < bars.length; user++) {
      const score = row[user];
      if (score <= bars[user]) continue;
      const top = user * size;
      let place = 0;
      for (let child = 1; child < size; place = child, child = 2 * place + 1) {
        if (child + 1 < size && scores[top + child + 1] < scores[top + child]) child++;
        if (scores[top + child] >= score) break;
        scores[top + place] = scores[top + child];
        items[top + place] = items[top + child];
      }
      scores[top + place] = score;
      items[top + place] = item;
      bars[user] = Math.max(bars[user], scores[top]);
    }
  }

  of(user: number): { item: number; score: number }[] {
    const entries = [];
    for (let at = user * this.size; at < (user + 1) * this.size; at++) {
      if (this.scores[at] > 0) entries.push({ item: this.items[at], score: this.scores[at] });
    }
    return entries;
  }
}

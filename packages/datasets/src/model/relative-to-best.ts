import { bestItems, everyRow } from "./best-items.js";
import { checkEmbeddings, type Embeddings } from "./embeddings.js";

/** Scales each user's row so that her best score is 1, or zeroes it if no score is positive. */
export function relativeToBest(embeddings: Embeddings): Embeddings {
  checkEmbeddings(embeddings);
  const { users, items } = embeddings;
  const { scores } = bestItems(embeddings, { users: everyRow(users), count: 1 });
  const values = new Float32Array(users.values.length).map((_, at) => {
    const best = scores[Math.floor(at / users.columns)];
    return best > 0 ? users.values[at] / best : 0;
  });
  return { users: { rows: users.rows, columns: users.columns, values }, items };
}

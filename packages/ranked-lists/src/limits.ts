export const MOST_CREATORS = 10_000;
export const LONGEST_LIST = 10_000;
/** For scores, weights and beta: far above any real use, and far enough below overflow for their products. */
export const LARGEST_NUMBER = 1e50;

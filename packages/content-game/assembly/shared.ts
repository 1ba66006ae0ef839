/** Tastes are stored in blocks of this many users: for each dimension in turn, one f32 for each of them. */
export const BLOCK = 32;

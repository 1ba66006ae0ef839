// Numbers that the kernels and the TypeScript side must agree on. Both compile this file.

/** The kernels serve this many users at a time. A list array has one line of them for each rank. */
export const TILE = 256;

/** The pay schemes. Under `BY_CHOICE`, being chosen is what pays, and `OWN` calls a user's own incentive. */
export const BY_CHOICE = 0;
export const BACKWARD = 1;
export const SHAPLEY = 2;
export const MARGINAL = 3;
export const OWN = 4;

/** Puts items or users into named groups. Every name has at least one member. */
export interface Grouping {
  readonly names: readonly string[];
  /** For each item or user, a position in `names`, or -1 if it has no group. */
  readonly of: Int32Array;
}

/** Who rated what. Entry `r` says that user `users[r]` gave item `items[r]` the rating `values[r]`. No pair repeats. */
export interface Ratings {
  /** Where the ratings came from, for people to read. */
  readonly name: string;
  /** True for generated ratings, which must be shown as such. */
  readonly synthetic: boolean;
  /**
   * `implicit` is for plays, clicks or purchases: each value is then a pair's total count, which is above 0.
   * The readers always set it. Absent means `ratings`.
   */
  readonly kind?: "ratings" | "implicit";
  /** Positions in `userIds`. */
  readonly users: Int32Array;
  /** Positions in `itemIds`. */
  readonly items: Int32Array;
  readonly values: Float32Array;
  readonly userIds: readonly string[];
  readonly itemIds: readonly string[];
  /** The lowest and highest rating, or count. The two are equal if every pair has the same count. */
  readonly scale: { readonly min: number; readonly max: number };
  /** For each item, where the source has them. */
  readonly titles?: readonly string[];
  readonly genres?: readonly (readonly string[])[];
  /** Who made each item. */
  readonly creators?: Grouping;
  /** The segment of each user. */
  readonly segments?: Grouping;
  /** What the user should know about how the file was read, a sentence each. */
  readonly notes: readonly string[];
}

import type { Profile } from "@counterplay/finite-game";

export interface NashEquilibrium {
  /** For each player, the probability of each of her actions. */
  readonly mixes: readonly (readonly number[])[];
  readonly payoffs: readonly number[];
  readonly welfare: number;
  /** The most that any player gains by another action, in payoff units. */
  readonly gap: number;
}

export interface NashProgress {
  readonly stage: "tabulating" | "corners" | "pivoting" | "pure" | "starts" | "logit";
  /** From 0 to 1, where that is known. */
  readonly done?: number;
}

export interface NashOptions {
  /** Look for pure equilibria alone. */
  readonly pure?: boolean;
  /** Gives profiles to check for pure equilibria, in place of visiting them all. Calling `tick` keeps it to the time limit. */
  readonly candidates?: (tick: () => void) => Iterable<Profile>;
  /** The same, but used only if there are too many profiles to visit. */
  readonly fallback?: NashOptions["candidates"];
  /** In seconds. The search then ends with what it has. The default is 60. */
  readonly timeLimit?: number;
  readonly onProgress?: (progress: NashProgress) => void;
}

export interface NashResult {
  /** From the most welfare down. */
  readonly equilibria: readonly NashEquilibrium[];
  /** Whether these are all the extreme equilibria or, with `pure`, all the pure ones. */
  readonly complete: boolean;
  /** The searches that were used, joined by `+`: `corners`, `lemke-howson`, `profiles`, `multisets`, `starts` or `logit`. */
  readonly method: string;
  /** Why the list may not be complete, or what it stands for, a sentence each. */
  readonly notes: readonly string[];
}

/** Reports progress, and throws once time is up. */
export type Tick = (stage: NashProgress["stage"], done?: number) => void;

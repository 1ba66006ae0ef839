import { checkKeys, checkNumber, InputError } from "@counterplay/checks";
import {
  type Game,
  multisetCount,
  nextMultiset,
  type Profile,
  profileCount,
  profileTaking,
  pureNashProfiles,
  type Symmetry,
  tabulate,
} from "@counterplay/finite-game";
import { SolverError } from "../solver-error.js";
import { checkedMixes, checkedProfile } from "./checked.js";
import { logitGuesses } from "./logit-path.js";
import { type MixedPayoffs, tablePayoffs } from "./mixed-payoffs.js";
import { symmetricPayoffs } from "./symmetric-payoffs.js";
import { extremeEquilibria, pathEnds, polytopesOf } from "./two-players.js";
import type { NashEquilibrium, NashOptions, NashResult, Tick } from "./types.js";

const MOST_PAYOFFS = 2e7;
/** In microseconds, by the game's own estimate: half a minute. */
const MOST_WORK = 3e7;
/** Up to this many profiles, even a symmetric game lists every order of its players. */
const FEW_PROFILES = 1e6;
/** Corners are tried if a polytope could have no more than those of a game of 16 × 16 actions. */
const MOST_BASES = multisetCount(16, 17);
const MOST_LOGIT_ACTIONS = 1000;
const MOST_LISTED = { equilibria: 100_000, probabilities: 1e7 };

/** Ends the search, with the sentence that says why. */
class Stop extends Error {}

/**
 * With two players, every extreme Nash equilibrium. With more, all pure ones and the end of the logit path. Each is
 * checked against the game, to 1e-9 of its payoffs' range.
 */
export function nashEquilibria(game: Game, options: NashOptions = {}): NashResult {
  checkKeys("nashEquilibria", options, ["pure", "candidates", "fallback", "timeLimit", "onProgress"]);
  const search = new NashSearch(game, options);
  let complete = false;
  try {
    complete = search.run();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    search.notes.push(error.message);
  }
  const equilibria = [...search.found.values()].sort((first, second) => second.welfare - first.welfare);
  return { equilibria, complete, method: search.methods.join("+"), notes: search.notes };
}

class NashSearch {
  readonly found = new Map<string, NashEquilibrium>();
  readonly methods: string[] = [];
  readonly notes: string[] = [];
  private readonly tick: Tick;
  private readonly actions: number;

  constructor(
    private readonly game: Game,
    private readonly options: NashOptions,
  ) {
    const seconds = checkNumber("timeLimit", options.timeLimit ?? 60, { above: 0 });
    const deadline = performance.now() + 1000 * seconds;
    this.tick = (stage, done) => {
      options.onProgress?.({ stage, done });
      if (performance.now() > deadline) throw new Stop(`The search stopped at its time limit of ${seconds} s.`);
    };
    this.actions = game.actionCounts.reduce((sum, count) => sum + count);
  }

  /** Returns whether the list is complete. */
  run(): boolean {
    const { game, options } = this;
    const players = game.actionCounts.length;
    const symmetry = game.symmetry?.();
    const hasTable = profileCount(game) * players <= MOST_PAYOFFS && this.canAfford(profileCount(game));
    // The pure ones come first, so that a time limit finds them in hand.
    const hasAllPure = this.findPure(symmetry);
    if (options.pure || players === 1) return hasAllPure;
    if (players === 2 && hasTable) return this.solveTwoPlayers();
    const alike = symmetry && symmetricPayoffs(game, symmetry, this.tick);
    if (alike) this.followLogit(alike, symmetry);
    else if (hasTable) this.followLogit(tablePayoffs(game.actionCounts, this.tables()));
    else this.notes.push("The game is too large to look for a mixed equilibrium.");
    return false;
  }

  private canAfford(evaluations: number): boolean {
    return evaluations * Math.max(0.03, this.game.evaluationCost ?? 0) <= MOST_WORK;
  }

  private tables(): ReturnType<typeof tabulate> {
    return tabulate(this.game, (done) => this.tick("tabulating", done));
  }

  private add(equilibrium: NashEquilibrium | undefined, isNew = false): boolean {
    if (!equilibrium) return false;
    const { size } = this.found;
    if (size >= MOST_LISTED.equilibria || size * this.actions > MOST_LISTED.probabilities) {
      throw new Stop(`The search stopped at ${size.toLocaleString("en")} equilibria.`);
    }
    const key = isNew ? String(size) : keyOf(equilibrium);
    if (!this.found.has(key)) this.found.set(key, equilibrium);
    return true;
  }

  private findPure(symmetry: Symmetry | undefined): boolean {
    const { game, options, tick } = this;
    const profiles = profileCount(game);
    const multisets = symmetry ? multisetCount(game.actionCounts.length, game.actionCounts[0]) : Infinity;
    const oneOrder = symmetry !== undefined && profiles > FEW_PROFILES;
    const check = (method: string, candidates: Iterable<Profile>): void => {
      this.methods.push(method);
      if (oneOrder)
        this.notes.push("The players are interchangeable, so each pure equilibrium stands for every order of them.");
      for (const profile of candidates) this.add(checkedProfile(game, oneOrder ? inOrder(symmetry, profile) : profile));
    };
    if (options.candidates)
      check(
        "starts",
        options.candidates(() => tick("starts")),
      );
    else if (oneOrder && this.canAfford(multisets * game.actionCounts[0]) && multisets <= MOST_PAYOFFS) {
      check("multisets", everyMultiset(symmetry, multisets, tick));
    } else if (this.canAfford(profiles))
      check(
        "profiles",
        pureNashProfiles(game, 1e-9, (done) => tick("pure", done)),
      );
    else {
      if (options.pure && !options.fallback)
        throw new InputError("The game has too many profiles to visit. Give candidates.");
      this.notes.push("The game has too many profiles to visit them all.");
      if (options.fallback)
        check(
          "starts",
          options.fallback(() => tick("starts")),
        );
    }
    return ["multisets", "profiles"].includes(this.methods[0]);
  }

  private solveTwoPlayers(): boolean {
    const { actionCounts } = this.game;
    const tables = this.tables();
    const payoffs = tablePayoffs(actionCounts, tables);
    const polytopes = polytopesOf(actionCounts, tables.payoffTable);
    if (multisetCount(actionCounts[0], actionCounts[1] + 1) <= MOST_BASES && this.listCorners(polytopes, payoffs))
      return true;
    this.notes.push("The game is too large to list every equilibrium.");
    this.methods.push("lemke-howson");
    for (const mixes of pathEnds(polytopes, this.tick)) this.add(checkedMixes(payoffs, mixes.flat()));
    if (this.found.size === 0) this.followLogit(payoffs);
    return false;
  }

  /** If it ends, its list replaces the pure ones, among which a near tie may have counted as a tie. */
  private listCorners(polytopes: ReturnType<typeof polytopesOf>, payoffs: MixedPayoffs): boolean {
    const corners = extremeEquilibria(polytopes, this.tick);
    let next = corners.next();
    if (next.done) return false;
    this.found.clear();
    this.methods.splice(0, this.methods.length, "corners");
    for (; !next.done; next = corners.next()) {
      const equilibrium = checkedMixes(payoffs, next.value.flat());
      if (!equilibrium) throw new SolverError("An equilibrium failed its check against the game.");
      this.add(equilibrium, true);
    }
    return true;
  }

  private followLogit(payoffs: MixedPayoffs, symmetry?: Symmetry): void {
    if (payoffs.sizes.reduce((sum, size) => sum + size) > MOST_LOGIT_ACTIONS) {
      this.notes.push("The game has too many actions to follow the logit path.");
      return;
    }
    this.methods.push("logit");
    for (const guess of logitGuesses(payoffs, this.tick)) {
      const equilibrium = checkedMixes(payoffs, guess);
      if (this.add(equilibrium && symmetry ? forEveryone(equilibrium, symmetry) : equilibrium)) return;
    }
    const problem = "The logit path was lost before it reached an equilibrium.";
    if (this.found.size === 0) throw new SolverError(problem);
    this.notes.push(problem);
  }
}

/** The same for equilibria that differ by rounding. */
function keyOf({ mixes }: NashEquilibrium): string {
  return mixes
    .map((mix) => mix.flatMap((chance, action) => (chance < 1e-7 ? [] : `${action}:${chance.toFixed(6)}`)))
    .join(";");
}

function* everyMultiset(symmetry: Symmetry, count: number, tick: Tick): Generator<Profile> {
  const taken = symmetry.actionsFor.map(() => 0);
  for (let done = 0; done < count; done++, nextMultiset(taken, symmetry.actionsFor[0].length)) {
    if (done % 64 === 0) tick("pure", done / count);
    yield profileTaking(symmetry, taken);
  }
}

function inOrder(symmetry: Symmetry, profile: Profile): Profile {
  const taken = symmetry.actionsFor.map((actions, player) => actions.indexOf(profile[player]));
  return profileTaking(
    symmetry,
    taken.sort((first, second) => first - second),
  );
}

function forEveryone(
  { mixes: [mix], payoffs: [payoff], ...rest }: NashEquilibrium,
  { actionsFor }: Symmetry,
): NashEquilibrium {
  const mixes = actionsFor.map((actions) => {
    const own = new Array<number>(mix.length);
    for (const [option, action] of actions.entries()) own[action] = mix[option];
    return own;
  });
  return { mixes, payoffs: mixes.map(() => payoff), ...rest };
}

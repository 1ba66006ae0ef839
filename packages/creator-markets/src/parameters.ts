// This entry is small, so that a command line or a form can describe the parameters without loading a study.
import { checkChoice, checkInteger, checkNumber } from "@counterplay/checks";

export interface Parameter {
  /** A count is a whole number from 1, and a name may be a plug-in's. */
  readonly kind: "count" | "number" | "choice" | "name";
  /** What it is, in lower case. */
  readonly help: string;
  readonly default?: number | string;
  /** The default where the market is a game file or a synthetic population, if that differs. */
  readonly gameDefault?: number;
  /** The audit's default for real creators, whose catalogues are small and the same in every trial. */
  readonly ownCreatorsDefault?: number;
  /** The default where creators make new content, if that differs. */
  readonly contentDefault?: number | string;
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly string[];
  /** The names that need no plug-in. */
  readonly builtIn?: readonly string[];
}

/** The parameters of a creator game's trial, as the audit, simulations, sweeps and their front ends take them. */
export const parameters = {
  dimensions: { kind: "count", help: "the size of the trained vectors", default: 32, max: 256 },
  minRatings: { kind: "count", help: "the fewest ratings of an item in a catalogue" },
  creators: { kind: "count", help: "the number of creators", default: 10, max: 10_000 },
  catalogueSize: { kind: "count", help: "the number of items open to each creator", default: 500, max: 10_000_000 },
  sampledUsers: { kind: "count", help: "the most users that a trial plays on", default: 10_000, max: 10_000_000 },
  clusters: { kind: "count", help: "the number of user clusters", max: 2000 },
  users: { kind: "count", help: "the number of users", default: 100, max: 10_000_000 },
  delta: { kind: "number", help: "the trend's relevance to everyone", default: 0.5, min: 0, max: 1 },
  k: { kind: "count", help: "the list length, or how many items a user is shown", default: 5, max: 10_000 },
  beta: { kind: "number", help: "the noise in users' choices", default: 0.1, min: 0, max: 1e50 },
  noise: { kind: "choice", help: "the kind of that noise", default: "gumbel", choices: ["gumbel", "gaussian"] },
  incentive: {
    kind: "name",
    help: "the name of a way of paying, a share of engagement pay such as blended:0.3, or a policy file",
    builtIn: ["engagement", "exposure", "backward", "marginal", "shapley", "blended"],
    default: "engagement",
  },
  leaveBelow: { kind: "number", help: "the least pay for which a creator stays", min: 0, max: 1e50 },
  concept: {
    kind: "choice",
    help: "coarse correlated or correlated equilibrium",
    default: "cce",
    choices: ["cce", "ce"],
  },
  learner: {
    kind: "name",
    help: "the name of a learner, or a mix such as exp3,hedge",
    default: "exp3",
    contentDefault: "local-search",
    builtIn: [
      "exp3",
      "exp3-ix",
      "tsallis-inf",
      "hedge",
      "regret-matching",
      "no-swap-regret",
      "best-response",
      "uniform",
    ],
  },
  learningRate: { kind: "number", help: "how far a reward moves a creator, or her step among tastes", min: 0 },
  exploration: { kind: "number", help: "the share of rounds played at random", min: 0, max: 1 },
  inertia: { kind: "number", help: "the chance that a best responder keeps her item", min: 0, max: 1 },
  rounds: {
    kind: "count",
    help: "the rounds of learning in a trial",
    default: 1000,
    gameDefault: 5000,
    contentDefault: 500,
    ownCreatorsDefault: 200,
    max: 1e9,
  },
  trials: {
    kind: "count",
    help: "the number of trials",
    default: 10,
    gameDefault: 1,
    ownCreatorsDefault: 5,
    max: 10_000,
  },
  folds: { kind: "count", help: "the folds that cross-validate the model", min: 2, max: 100 },
} as const satisfies Record<string, Parameter>;

export type ParameterName = keyof typeof parameters;
type ValueOf<Row> = Row extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Row extends { kind: "name" }
    ? string
    : number;
export type ParameterValues = { readonly [Name in ParameterName]: ValueOf<(typeof parameters)[Name]> };

/** Returns the value, or the default for none, and throws an `InputError` if it is outside the limits. */
export function checkParameter<Name extends ParameterName>(name: Name, given: unknown): ParameterValues[Name] {
  const { kind, default: usual, min, max, choices }: Parameter = parameters[name];
  const value = given ?? usual;
  if (choices) return checkChoice(name, value, choices) as ParameterValues[Name];
  const check = kind === "count" ? checkInteger : checkNumber;
  return check(name, value, { min: min ?? 1, max }) as ParameterValues[Name];
}

import { checkChoice, InputError, mention, phrase } from "@counterplay/checks";
import { type ContentLearnerFactory, contentLearners } from "@counterplay/content-game";
import { type LearnerFactory, type LearnerOptions, learners } from "@counterplay/no-regret-learners";
import { defaultCatalogue, nameExtensions } from "@counterplay/runner";
import type { CreatorCatalogue, PluginContentLearner, PluginLearner } from "./catalogue.js";

type OptionName = keyof LearnerOptions;
const OPTION_NAMES: readonly OptionName[] = ["learningRate", "exploration", "inertia"];

/** Those that choose among items, and those that make new content. */
export type LearnerKind = "learners" | "contentLearners";
type Maker = ((options: never) => unknown) & Pick<PluginLearner, "takes">;
const BUILT_IN: Record<LearnerKind, Readonly<Record<string, Maker>>> = { learners, contentLearners };

type Given = string | PluginLearner | PluginContentLearner;
/** A learner or its name, or a mix such as `exp3,hedge` or `[mine, "hedge"]`, which is dealt round the players. */
export type Learners = Given | readonly Given[];

/** Gives a factory to each of so many players. */
export type LearnerDealer<Factory = LearnerFactory> = (players: number) => Factory[];

/** A mix as text, with the catalogue in which that resolves. */
export function nameLearners(
  given: Learners,
  known: CreatorCatalogue | undefined,
  kind: LearnerKind = "learners",
): { learner: string; catalogue: CreatorCatalogue | undefined } {
  const { names, catalogue } = nameExtensions(kind, [given].flat(), known);
  return { learner: names.join(), catalogue };
}

/** Each learner of the mix gets the options that it takes, and an option that none of them takes is an error. */
export function resolveLearners(
  given: Learners,
  options: LearnerOptions = {},
  known?: CreatorCatalogue,
): LearnerDealer {
  return dealer("learners", given, options, known);
}

export function resolveContentLearners(
  given: Learners,
  options: LearnerOptions = {},
  known?: CreatorCatalogue,
): LearnerDealer<ContentLearnerFactory> {
  return dealer("contentLearners", given, options, known);
}

function dealer<Factory>(
  kind: LearnerKind,
  given: Learners,
  options: LearnerOptions,
  known?: CreatorCatalogue,
): LearnerDealer<Factory> {
  const { learner, catalogue = defaultCatalogue } = nameLearners(given, known, kind);
  const own: Readonly<Record<string, PluginLearner<never, unknown>>> = catalogue[kind] ?? {};
  const choices = [...Object.keys(BUILT_IN[kind]), ...Object.keys(own)];
  const names = learner.split(",").map((name) => checkChoice("learner", name.trim(), choices));
  const takenBy = (mix: string): OptionName[] => optionsTakenBy(mix, catalogue, kind);
  const unused = OPTION_NAMES.find((option) => options[option] !== undefined && !takenBy(learner).includes(option));
  if (unused) {
    const takers = choices.filter((name) => takenBy(name).includes(unused));
    const choose = takers.length > 0 ? `, or choose one of ${takers.join(", ")}` : "";
    throw new InputError(phrase`${names.join()} takes no ${mention(unused)}. Leave it out${choose}.`);
  }
  const factories = names.map((name) => {
    const wanted = takenBy(name).filter((option) => options[option] !== undefined);
    const its = Object.fromEntries(wanted.map((option) => [option, options[option]]));
    return (
      Object.hasOwn(own, name) ? (setting: never) => own[name](setting, its) : BUILT_IN[kind][name](its as never)
    ) as Factory;
  });
  return (players) => {
    if (names.length > players) {
      throw new InputError(`learner lists ${names.length} learners, but only ${players} can play. Name fewer.`);
    }
    return Array.from({ length: players }, (_, player) => factories[player % factories.length]);
  };
}

/** The options that some learner of a mix takes. An unknown learner takes none. */
export function optionsTakenBy(
  mix: string,
  catalogue: CreatorCatalogue = defaultCatalogue,
  kind: LearnerKind = "learners",
): OptionName[] {
  const all: Record<string, Pick<PluginLearner, "takes"> | undefined> = { ...BUILT_IN[kind], ...catalogue[kind] };
  return OPTION_NAMES.filter((option) => mix.split(",").some((name) => all[name.trim()]?.takes?.includes(option)));
}

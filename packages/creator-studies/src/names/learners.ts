import { checkChoice, InputError, mention, phrase } from "@counterplay/checks";
import { type LearnerFactory, type LearnerName, type LearnerOptions, learners } from "@counterplay/no-regret-learners";
import { defaultCatalogue, nameExtensions } from "@counterplay/runner";
import type { CreatorCatalogue, PluginLearner } from "./catalogue.js";

type OptionName = keyof LearnerOptions;
const OPTION_NAMES: readonly OptionName[] = ["learningRate", "exploration", "inertia"];

/** A learner or its name, or a mix such as `exp3,hedge` or `[mine, "hedge"]`, which is dealt round the players. */
export type Learners = string | PluginLearner | readonly (string | PluginLearner)[];

/** Gives a factory to each of so many players. */
export type LearnerDealer = (players: number) => LearnerFactory[];

/** A mix as text, with the catalogue in which that resolves. */
export function nameLearners(
  given: Learners,
  known: CreatorCatalogue | undefined,
): { learner: string; catalogue: CreatorCatalogue | undefined } {
  const { names, catalogue } = nameExtensions("learners", [given].flat(), known);
  return { learner: names.join(), catalogue };
}

/** Each learner of the mix gets the options that it takes, and an option that none of them takes is an error. */
export function resolveLearners(
  given: Learners,
  options: LearnerOptions = {},
  known?: CreatorCatalogue,
): LearnerDealer {
  const { learner, catalogue = defaultCatalogue } = nameLearners(given, known);
  const own: Record<string, PluginLearner> = catalogue.learners ?? {};
  const choices = [...Object.keys(learners), ...Object.keys(own)];
  const names = learner.split(",").map((name) => checkChoice("learner", name.trim(), choices));
  const taken = optionsTakenBy(learner, catalogue);
  const unused = OPTION_NAMES.find((option) => options[option] !== undefined && !taken.includes(option));
  if (unused) {
    const takers = choices.filter((name) => optionsTakenBy(name, catalogue).includes(unused));
    throw new InputError(
      phrase`${names.join()} takes no ${mention(unused)}. Leave it out, or choose one of ${takers.join(", ")}.`,
    );
  }
  const factories = names.map((name): LearnerFactory => {
    const wanted = optionsTakenBy(name, catalogue).filter((option) => options[option] !== undefined);
    const its = Object.fromEntries(wanted.map((option) => [option, options[option]]));
    return Object.hasOwn(own, name) ? (setting) => own[name](setting, its) : learners[name as LearnerName](its);
  });
  return (players) => {
    if (names.length > players) {
      throw new InputError(`learner lists ${names.length} learners, but only ${players} can play. Name fewer.`);
    }
    return Array.from({ length: players }, (_, player) => factories[player % factories.length]);
  };
}

/** The options that some learner of a mix takes. An unknown learner takes none. */
export function optionsTakenBy(mix: string, catalogue: CreatorCatalogue = defaultCatalogue): OptionName[] {
  const all: Record<string, Pick<PluginLearner, "takes"> | undefined> = { ...learners, ...catalogue.learners };
  return OPTION_NAMES.filter((option) => mix.split(",").some((name) => all[name.trim()]?.takes?.includes(option)));
}

import { type ControllerCatalogue, controllerNames } from "@counterplay/assistant-controllers";
import { contentLearners } from "@counterplay/content-game";
import type { CreatorCatalogue } from "@counterplay/creator-studies";
import { learners } from "@counterplay/no-regret-learners";
import { type BuiltInNames, registerPlugin as register } from "@counterplay/runner";
import { incentiveNames } from "@counterplay/topk-game";

/** What a plug-in file exports: learners, content learners, controllers or incentives, each by name. */
export interface Plugin extends CreatorCatalogue, ControllerCatalogue {}

export const builtIn: BuiltInNames = {
  learners: Object.keys(learners),
  contentLearners: Object.keys(contentLearners),
  controllers: [...controllerNames, "oracle"],
  incentives: incentiveNames,
};

/**
 * Adds a plug-in to the default catalogue. `file` names it in messages. Jobs that name its extensions run on this
 * thread: for worker threads to know them too, use `loadPlugins`.
 */
export function registerPlugin(plugin: Plugin, file: string): void {
  register(plugin, file, builtIn);
}

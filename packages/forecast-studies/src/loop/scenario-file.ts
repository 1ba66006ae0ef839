import { checkKeys, InputError } from "@counterplay/checks";
import { describeValue, parseDocument } from "@counterplay/documents";
import { buildScenario, type ScenarioDescription, scenarioNames } from "./scenarios.js";

/** Reads the text of a scenario file, in JSON or YAML. `file` is its name, for messages and to tell its format. */
export async function parseScenario(text: string, options: { file?: string } = {}): Promise<ScenarioDescription> {
  const { file } = checkKeys("parseScenario", options, ["file"]);
  const document = await parseDocument(text, file);
  const fail = (problem: string): never => {
    throw new InputError(problem, { file });
  };
  if (typeof document !== "object" || document === null || Array.isArray(document)) {
    fail(`a scenario file holds version, scenario and its parameters, but this one is ${describeValue(document)}.`);
  }
  const { version, ...description } = document as ScenarioDescription;
  if (version === undefined) fail("the key version is missing. Set it to 1.");
  if (version !== 1) fail(`version must be 1, not ${describeValue(version)}.`);
  if (!("scenario" in description)) fail(`the key scenario is missing. Set it to one of ${scenarioNames.join(", ")}.`);
  if ("file" in description) fail('"file" is not a key of a scenario file. Remove it.');
  buildScenario({ ...description, file });
  return { ...description, file };
}

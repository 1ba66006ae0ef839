import {
  bayesianScenario,
  cafeteria,
  congestionScenario,
  dropIn,
  flappingScenario,
  gym,
  largeScaleScenario,
  type Scenario,
  stateSpace,
} from "@counterplay/assistant-controllers";
import { checkChoice, InputError, inFile, quote } from "@counterplay/checks";

/** A scenario as plain data: its kind, and any of that kind's parameters. */
export interface ScenarioDescription {
  readonly scenario: string;
  /** Where it was read from, for messages. */
  readonly file?: string;
  readonly [parameter: string]: unknown;
}

interface Kind {
  readonly keys: readonly string[];
  /** Values for the keys that are left out. */
  readonly defaults?: (given: object) => object;
  /** Checks the values itself. With none, it makes its built-in example. */
  readonly build: (parameters: never) => Scenario;
}

const KINDS: Readonly<Record<string, Kind>> = {
  linear: {
    keys: ["beta", "drift", "gamma", "noise", "mean", "variance", "slots"],
    defaults: () => ({ beta: -3, drift: 0.1 }),
    build: stateSpace,
  },
  cafeteria: { keys: ["share"], defaults: () => ({ share: 0.5 }), build: cafeteria },
  gym: { keys: ["share"], defaults: () => ({ share: 0.5 }), build: gym },
  "drop-in": { keys: ["share", "weather"], defaults: () => ({ share: 0.5, weather: 0.2 }), build: dropIn },
  "large-scale": {
    keys: ["spread", "crowding", "bias", "utilities", "populations"],
    defaults: (given) =>
      "utilities" in given || "populations" in given ? {} : { spread: 0.4, crowding: -1, bias: -0.1 },
    build: largeScaleScenario,
  },
  congestion: { keys: ["users", "costs", "preferences", "publicSignals"], build: congestionScenario },
  bayesian: { keys: ["slots", "signals", "states", "costs", "preferences", "payoffs"], build: bayesianScenario },
  flapping: { keys: [], build: flappingScenario },
};

export const scenarioNames: readonly string[] = Object.keys(KINDS);

/** Builds a scenario, and gives its parameters with the defaults filled in. One that does not apply is an error. */
export function buildScenario({ scenario: name, file, ...rest }: ScenarioDescription): {
  scenario: Scenario;
  parameters: Readonly<Record<string, unknown>>;
} {
  return inFile(file, () => {
    const { keys, defaults, build } = KINDS[checkChoice("scenario", name, scenarioNames)];
    const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined));
    for (const [key, value] of Object.entries(given)) {
      const remedy = keys.length > 0 ? `It takes ${keys.join(", ")}.` : "It has no parameters.";
      if (!keys.includes(key)) throw new InputError(`${quote(key)} does not apply to the ${name} scenario. ${remedy}`);
      if (value === null) throw new InputError(`${key} is empty. Give it a value, or leave it out.`);
    }
    const parameters = { ...defaults?.(given), ...given };
    return { scenario: build((Object.keys(parameters).length > 0 ? parameters : undefined) as never), parameters };
  });
}

import { type ParameterName, parameters } from "@counterplay/creator-markets/parameters";
import type { ReactNode } from "react";
import { FileDrop, Select, Slider } from "../shell/index.js";
import { fields, type Settings } from "./settings.js";
import { isGameFile, type Rules, type Source } from "./setup.js";

const MAX_BYTES = 256 * 2 ** 20;

const populations = [
  { value: "clusters", label: "Clusters of taste" },
  { value: "trend", label: "Trend-chasing" },
  { value: "sample", label: "Sample ratings (synthetic)" },
];

const payHints: Record<string, string> = {
  engagement: "Pays for users' satisfaction.",
  exposure: "Pays for clicks, pleased or not.",
  backward: "Pays for what an item adds.",
  marginal: "Pays what users would lose without her.",
  shapley: "Shares each user's best match fairly.",
  blended: "Half engagement, half exposure.",
};

function helpOn(name: ParameterName): string {
  const { help } = parameters[name];
  return `${help[0].toUpperCase()}${help.slice(1)}.`;
}

interface ControlsProps {
  readonly settings: Settings;
  readonly source: Source;
  /** Null if the game has none to set. */
  readonly rules: Rules | null;
  update(change: Partial<Settings>): void;
  onRules(change: Partial<Rules>): void;
  onSource(source: Source): void;
}

export function Controls({ settings, source, rules, update, onRules, onSource }: ControlsProps): ReactNode {
  const own = typeof source === "string" ? [] : [{ value: "file", label: source.name }];
  return (
    <>
      <Select
        label="Population"
        value={typeof source === "string" ? source : "file"}
        options={[...populations, ...own]}
        onChange={(name) => onSource(name as Source)}
      />
      {!isGameFile(source) && (
        <Slider
          label="Creators"
          field={fields.creators}
          value={settings.creators}
          onChange={(creators) => update({ creators })}
        />
      )}
      {rules && (
        <>
          <Slider
            label="List length K"
            hint={helpOn("k")}
            field={{ ...fields.k, max: Math.max(fields.k.max, rules.k) }}
            value={rules.k}
            onChange={(k) => onRules({ k })}
          />
          <Slider
            label="Choice noise beta"
            hint={`${helpOn("beta")} At 0, each takes the best item on her list.`}
            field={{ ...fields.beta, max: Math.max(fields.beta.max, rules.beta) }}
            value={rules.beta}
            onChange={(beta) => onRules({ beta })}
          />
          <Select
            label="Incentive"
            hint={payHints[rules.incentive]}
            options={[...new Set([...fields.incentive.choices, rules.incentive])]}
            value={rules.incentive}
            onChange={(incentive) => onRules({ incentive })}
          />
          <Select
            label="Compare with"
            hint={payHints[settings.rival]}
            options={fields.rival.choices}
            value={settings.rival}
            onChange={(rival) => update({ rival })}
          />
        </>
      )}
      <Select
        label="Learner"
        options={fields.learner.choices}
        value={settings.learner}
        onChange={(learner) => update({ learner })}
      />
      <Slider label="Seed" field={fields.seed} value={settings.seed} onChange={(seed) => update({ seed })} />
      <FileDrop
        label="Your ratings or game"
        hint="A ratings table, a MovieLens zip, or a .json, .yaml or .nfg game."
        maxBytes={MAX_BYTES}
        onFile={({ name, bytes }) => onSource(new File([bytes], name))}
      />
    </>
  );
}

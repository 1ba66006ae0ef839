import { formatAmount } from "@counterplay/charts";
import type { PartpredStep, PartpredStory } from "@counterplay/forecast-studies";
import { type ReactNode, useLayoutEffect } from "react";
import { CommandLine, PlayControls, Problem, Progress, Select, Stat, useJob, usePlayer } from "../shell/index.js";
import type { Jobs } from "./jobs.js";
import { makeWorker } from "./make-worker.js";
import type { Settings, SettingsProps } from "./settings.js";

const GAMES = [
  {
    value: "congestion",
    label: "Six users, three queues",
    hint: "Queue A is the quickest and C the slowest. Everyone in a queue adds to its wait.",
  },
  {
    value: "flapping",
    label: "Two users, two queues",
    hint: "Alone, a user gets 2 in queue A and 1 in B. Together they get nothing.",
  },
] as const;

export function PartpredControls({ settings, update }: SettingsProps): ReactNode {
  const hint = GAMES.find(({ value }) => value === settings.game)?.hint;
  return (
    <Select label="Game" value={settings.game} options={GAMES} hint={hint} onChange={(game) => update({ game })} />
  );
}

export function PartpredResults({ settings: { game, seed } }: { settings: Settings }): ReactNode {
  const { shown: story, error } = useJob<Jobs, "partpred">(makeWorker, "partpred", { game, seed });
  if (!story) return error ? <Problem>{error}</Problem> : <Progress label="Searching" />;
  const days = story.steps.length;
  return (
    <>
      <Search story={story} />
      <Stat label="Forecasts tried" value={days} hint={`of ${story.candidates} possible`} />
      <Stat label="MSE of the search" value={formatAmount(story.mse)} hint="The error is 0 from its last day on." />
      <CommandLine args={["loop", game, "--controllers", "partpred", "--days", days, "--runs", 1, "--seed", seed]} />
    </>
  );
}

function Search({ story }: { story: PartpredStory }): ReactNode {
  const { steps, slots } = story;
  const player = usePlayer({ length: steps.length, perSecond: 0.3 });
  // Each new search waits on its first day, to be read.
  useLayoutEffect(() => player.seek(0), [story]);
  const { shown, chosen, next, words } = steps[player.position] as PartpredStep;
  return (
    <>
      <PlayControls player={player} label={`Day ${player.position + 1} of ${steps.length}`} />
      <p className="card narration" aria-live="polite">
        {words.join(" ")}
      </p>
      <div className="row">
        <Queues title="Forecast shown" slots={slots} places={shown} forecast={shown} />
        <Queues title="What users did" slots={slots} places={chosen} forecast={shown} />
        <Queues title="Next forecast" slots={slots} places={next} forecast={shown} />
      </div>
      <small>Each number is a user. A filled square marks one who is not where today's forecast said.</small>
    </>
  );
}

interface QueuesProps {
  title: string;
  slots: number;
  places: readonly number[];
  forecast: readonly number[];
}

function Queues({ title, slots, places, forecast }: QueuesProps): ReactNode {
  const users = [...places.keys()];
  return (
    <section className="card queues" aria-label={title}>
      <h2>{title}</h2>
      {[..."ABC".slice(0, slots)].map((queue, slot) => (
        <p key={queue}>
          <b>{queue}</b>
          {users
            .filter((user) => places[user] === slot)
            .map((user) =>
              forecast[user] === slot ? <span key={user}>{user + 1}</span> : <mark key={user}>{user + 1}</mark>,
            )}
        </p>
      ))}
    </section>
  );
}

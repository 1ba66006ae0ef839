import { type LoopReplay, loopRows, replayErrors, replayOverDays, replayToday } from "@counterplay/forecast-studies";
import { memo, type ReactNode, useState } from "react";
import { CommandLine, DataTable, Figure, PlayControls, Problem, Progress, useJob, usePlayer } from "../shell/index.js";
import type { Jobs } from "./jobs.js";
import { makeWorker } from "./make-worker.js";
import { CONTROLLERS, chosenControllers, hasCurves, type Settings } from "./settings.js";

// Progress on the next run must not redraw the charts of this one.
const SteadyReplay = memo(Replay);

export function LoopResults({ settings }: { settings: Settings }): ReactNode {
  const { scenario, share, beta, alpha, days, seed } = settings;
  const controllers = chosenControllers(settings).map((name) => (name === "expodamp" ? `${name}:${alpha}` : name));
  const parameters = hasCurves(settings) ? { share } : scenario === "linear" ? { beta } : {};
  const input = { scenario: { scenario, ...parameters }, options: { controllers, days, seed } };
  const { value, error, running } = useJob<Jobs, "loop">(makeWorker, "loop", controllers.length > 0 ? input : null);
  // The last finished run stays in view while the next is computed.
  const [replay, setReplay] = useState<LoopReplay>();
  if (value?.replay && value.replay !== replay) setReplay(value.replay);

  if (controllers.length === 0) return <p className="card">Choose at least one controller.</p>;
  if (error) return <Problem>{error}</Problem>;
  const flags = Object.entries({ ...parameters, controllers: controllers.join(), days, runs: 1, seed });
  return (
    <>
      {replay ? (
        <div className="row replay" aria-busy={running}>
          <SteadyReplay
            key={scenario}
            replay={replay}
            everySlot={settings.chart === "slots" && replay.slotNames.length > 1}
          />
        </div>
      ) : (
        <Progress label="Simulating visitors" value={value?.progress} />
      )}
      <CommandLine args={["loop", scenario, ...flags.flatMap(([flag, given]) => [`--${flag}`, given])]} />
    </>
  );
}

function Replay({ replay, everySlot }: { replay: LoopReplay; everySlot: boolean }): ReactNode {
  const { days } = replay.settings;
  const player = usePlayer({ length: days, perSecond: everySlot ? 2 : 8 });
  const day = player.position + 1;
  const { header, rows } = loopRows(replay);
  return (
    <>
      <PlayControls player={player} label={`Day ${day} of ${days}`} />
      {replay.controllers.map((controller) => {
        const [kind = "", alpha] = controller.name.split(":");
        const ending = controller.diverged ? " It diverges here, so only its start is drawn." : "";
        return (
          <Figure
            key={kind}
            title={alpha ? `${kind}, α = ${alpha}` : kind}
            caption={Reflect.get(CONTROLLERS, kind) + ending}
            {...(everySlot ? replayToday : replayOverDays)(replay, controller, day)}
          />
        );
      })}
      <Figure
        title="Error over time"
        caption="Every controller meets the same visitors."
        {...replayErrors(replay, day)}
      />
      <DataTable caption={`Scores over all ${days} days`} columns={header} rows={rows} />
      <small>
        MSE is the squared error, summed over slots and averaged over days.
        {header.includes("crowd met") && " Crowd met is how many people are in the average visitor's slot."}
        {header.includes("point loss") && " Point loss is the MSE without the day's noise."}
      </small>
    </>
  );
}

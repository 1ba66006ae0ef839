import { type LineRow, lineChart } from "@counterplay/charts";
import type { ReactNode } from "react";
import { Figure, PlayControls, type Player, Stat } from "../shell/index.js";
import type { AnarchyPoint } from "./anarchy-job.js";
import { AudienceRows } from "./audience-rows.js";
import { figure } from "./format.js";
import type { Match } from "./play-job.js";

interface PlaybackProps {
  readonly match: Match;
  readonly player: Player;
  /** The game's own worst equilibrium, once it is known. */
  readonly solved: AnarchyPoint | undefined;
  /** Goes beside the welfare chart. */
  readonly children: ReactNode;
}

export function Playback({ match, player, solved, children }: PlaybackProps): ReactNode {
  const { runs, audiences, optimum, rules } = match;
  const { position } = player;
  const { frames } = runs[0];
  const last = frames[frames.length - 1].round;
  const best = optimum.exact ? "optimum" : "best found";
  const level = (series: string, y: number): LineRow[] => [0, last].map((x) => ({ x, y, series }));
  const lines = [
    ...runs.flatMap((run) =>
      run.frames.map(({ round, welfare }, at) => ({
        x: round,
        y: at > position ? null : welfare,
        series: run.incentive,
      })),
    ),
    ...level(best, optimum.welfare),
    ...(solved ? level(rules ? `worst equilibrium, ${rules.incentive}` : "worst equilibrium", solved.worst) : []),
  ];
  const includeY = runs.flatMap((run) => run.frames.map(({ welfare }) => welfare));
  const axes = { title: "Welfare by round", xLabel: "round", yLabel: "welfare", height: 150, includeY };

  return (
    <>
      <div className="card stages">
        <PlayControls player={player} label={`Round ${frames[position].round} of ${last}`} />
        {runs.map((run) => (
          <AudienceRows
            key={run.incentive}
            title={rules ? `With ${run.incentive} pay` : "Who plays what"}
            audiences={audiences}
            profile={run.frames[position].profile}
          />
        ))}
        <small>
          Each disc is a {rules ? "creator, in the row of what she makes" : "player, in the row of her action"}.
          {rules && " A percentage is that row's mean relevance to all users."}
        </small>
      </div>
      <div className="row">
        <Figure
          title="Welfare"
          caption="The users' total satisfaction. Learners that are still exploring can fall below every equilibrium."
          draw={(width) => lineChart(lines, { ...axes, width })}
          rows={() =>
            runs.flatMap(({ incentive, frames: all }) =>
              all.map(({ profile: _, ...frame }) => ({ incentive, ...frame, optimum: optimum.welfare })),
            )
          }
        />
        {children}
      </div>
      {runs.map((run) => (
        <Stat
          key={run.incentive}
          label={`Welfare, ${run.incentive}`}
          value={figure(run.frames[position].averageWelfare)}
          hint="mean of the rounds so far"
        />
      ))}
      <Stat
        label={optimum.exact ? "Optimum" : "Best found"}
        value={figure(optimum.welfare)}
        hint={optimum.exact || optimum.upperBound === null ? undefined : `none exceeds ${figure(optimum.upperBound)}`}
      />
      {solved !== undefined && (
        <Stat
          label="Worst equilibrium"
          value={figure(solved.worst)}
          hint={solved.poa === null ? undefined : `price of anarchy ${figure(solved.poa)}`}
        />
      )}
    </>
  );
}

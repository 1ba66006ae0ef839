import type { Audiences } from "@counterplay/creator-studies";
import type { CSSProperties, ReactElement } from "react";

const MOST_SHOWN = 16;
const percent = new Intl.NumberFormat("en", { style: "percent" });

interface AudienceRowsProps {
  readonly title: string;
  readonly audiences: Audiences;
  readonly profile: readonly number[];
}

/** A row for each audience, and a lane in which each creator moves from row to row. */
export function AudienceRows({ title, audiences: { groups, ofAction }, profile }: AudienceRowsProps): ReactElement {
  const rows = profile.map((action, creator) => ofAction[creator][action]);
  const counts = groups.map((_, group) => rows.filter((row) => row === group).length);
  const shown = rows.slice(0, MOST_SHOWN);
  const summary = groups.map(({ name }, group) => `${name}: ${counts[group]}`).join(", ");
  return (
    <div className="stage">
      <h3>{title}</h3>
      <div className="stage-rows" role="img" aria-label={`Creators by audience. ${summary}`}>
        {groups.map(({ name, appeal }, group) => (
          <div key={name} className={counts[group] ? "stage-row" : "stage-row unserved"}>
            <span className="stage-name" style={{ "--appeal": `${(appeal ?? 0) * 100}%` } as CSSProperties}>
              <span title={name}>{name}</span>
              {appeal !== null && <small>{percent.format(appeal)}</small>}
            </span>
          </div>
        ))}
        <div className="stage-lanes">
          {[...shown.entries()].map(([creator, row]) => (
            <span key={creator} className="stage-creator" style={{ "--row": row } as CSSProperties}>
              {creator + 1}
            </span>
          ))}
        </div>
      </div>
      {rows.length > shown.length && <small>{`The first ${shown.length} of ${rows.length} creators.`}</small>}
    </div>
  );
}

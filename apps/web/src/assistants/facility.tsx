import { type ReactNode, useId } from "react";
import { Select } from "../shell/index.js";
import { splitCondition } from "./questions.js";

interface FacilityProps {
  /** What the reader offers, each as `COLUMN=VALUE`. */
  choices: readonly string[];
  columns: readonly string[];
  /** The present choice, as `COLUMN=VALUE`. */
  where: string | undefined;
  onChoose(where: string[]): void;
}

export function Facility({ choices, columns, where, onChoose }: FacilityProps): ReactNode {
  const id = useId();
  const names = choices.map((choice) => splitCondition(choice).name);
  const suspect = splitCondition(choices[0] ?? "").column;
  const { column, name } = splitCondition(where ?? (suspect || columns[0] || ""));
  return (
    <>
      {!suspect && (
        <Select
          label="Column of places"
          value={column}
          options={columns}
          onChange={(next) => onChoose([`${next}=${name}`])}
        />
      )}
      <div className="control">
        <label htmlFor={id}>Facility</label>
        <input
          id={id}
          list={`${id}-names`}
          value={name}
          placeholder="Choose or type one"
          onChange={({ target }) => onChoose(target.value || !suspect ? [`${column}=${target.value}`] : [])}
        />
        <datalist id={`${id}-names`}>
          {names.map((option) => (
            <option key={option} value={option} />
          ))}
        </datalist>
      </div>
    </>
  );
}

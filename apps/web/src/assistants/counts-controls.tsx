import type { TablePreview } from "@counterplay/datasets";
import type { ReactNode } from "react";
import { FileDrop, Select } from "../shell/index.js";
import { Facility } from "./facility.js";
import type { CountsState } from "./use-counts.js";

const MAX_BYTES = 200 * 2 ** 20;
const AUTOMATIC = { value: "", label: "Automatic" } as const;
const SLOTS = ["10", "15", "30", "60", "120"].map((value) => ({ value, label: `${value} minutes` }));
const AGGREGATES = [
  { value: "mean", label: "People present (mean)" },
  { value: "sum", label: "Arrivals (sum)" },
] as const;
const DATE_ORDERS = [
  { value: "", label: "Choose…" },
  { value: "dmy", label: "Day first: 31/12/2024" },
  { value: "mdy", label: "Month first: 12/31/2024" },
] as const;

export function columnNames({ header, rows }: TablePreview): string[] {
  return (header ?? rows[0] ?? []).map((_, index) => header?.[index] || `column ${index + 1}`);
}

export function CountsControls({ counts }: { counts: CountsState }): ReactNode {
  const { file, preview, sheets, reading, open, openSheet } = counts;
  return (
    <>
      <FileDrop
        label={file?.name ?? "Open a CSV of counts"}
        hint="It needs times and counts. It may also be .xlsx, Parquet or JSON lines."
        maxBytes={MAX_BYTES}
        onFile={open}
      />
      {sheets && (
        <Select
          label="Sheet"
          value={reading.sheet ?? ""}
          options={[{ value: "", label: "Choose…" }, ...sheets.map((value) => ({ value, label: value }))]}
          onChange={(sheet) => openSheet(sheet || undefined)}
        />
      )}
      {preview && <ReadingControls counts={counts} preview={preview} />}
      {file && (
        <button type="button" onClick={() => open()}>
          Back to the sample
        </button>
      )}
    </>
  );
}

function ReadingControls({ counts, preview }: { counts: CountsState; preview: TablePreview }): ReactNode {
  const { reading, read, asksDateOrder } = counts;
  const names = columnNames(preview);
  const positions = names.map((_, index) => String(index + 1));
  const columns = (likely: readonly string[]): { value: string; label: string }[] => [
    AUTOMATIC,
    ...[...new Set([...likely, ...positions])].map((value) => ({
      value,
      label: value
        .split(",")
        .map((position) => names[Number(position) - 1])
        .join(" + "),
    })),
  ];
  return (
    <>
      <Select
        label="Time column"
        value={String(reading.time ?? "")}
        options={columns(preview.timeCandidates)}
        onChange={(time) => read({ time: time || undefined })}
      />
      {!preview.columnPerSlot && (
        <Select
          label="Count column"
          value={String(reading.value ?? "")}
          options={columns(preview.valueCandidates)}
          onChange={(value) => read({ value: value || undefined })}
        />
      )}
      {counts.facilities && (
        <Facility
          choices={counts.facilities}
          columns={preview.header ?? positions}
          where={reading.where?.[0]}
          onChoose={(where) => read({ where })}
        />
      )}
      {asksDateOrder && (
        <Select
          label="Date order"
          value={reading.dateOrder ?? ""}
          options={DATE_ORDERS}
          onChange={(order) => read({ dateOrder: order || undefined })}
        />
      )}
      <Select
        label="Slot length"
        value={String(reading.slotMinutes ?? 60)}
        options={SLOTS}
        onChange={(minutes) => read({ slotMinutes: Number(minutes) })}
      />
      <Select
        label="Each reading counts"
        value={reading.aggregate ?? "mean"}
        options={AGGREGATES}
        onChange={(aggregate) => read({ aggregate })}
      />
    </>
  );
}

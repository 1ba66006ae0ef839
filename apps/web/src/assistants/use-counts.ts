import type { CountsOptions, TablePreview } from "@counterplay/datasets";
import { useState } from "react";
import { type DroppedFile, type JobState, useJob } from "../shell/index.js";
import type { CountsResult, Jobs } from "./jobs.js";
import { makeWorker } from "./make-worker.js";
import { type Questions, questionsIn } from "./questions.js";
import type { Settings } from "./settings.js";

interface Opened extends Questions {
  file?: DroppedFile;
  preview?: TablePreview;
  reading: CountsOptions;
}

export interface CountsState extends Opened {
  job: JobState<CountsResult>;
  /** With no file, returns to the sample. */
  open(file?: DroppedFile): void;
  /** Forgets what was chosen and asked of the sheet before. */
  openSheet(sheet?: string): void;
  read(change: CountsOptions): void;
}

/** The file and how to read it. Neither goes into the URL, since column names and values are the user's data. */
export function useCounts({ view, seed }: Settings): CountsState {
  const [opened, setOpened] = useState<Opened>({ reading: {} });
  const { file, reading } = opened;
  const job = useJob<Jobs, "counts">(
    makeWorker,
    "counts",
    view !== "counts" ? null : file ? { file, reading } : { seed },
  );

  // What the reader has shown or asked stays, so that an answer can be changed.
  const learned = { ...(job.value?.preview && { preview: job.value.preview }), ...questionsIn(job.value?.fault) };
  if (Object.keys(learned).some((key) => !(key in opened))) setOpened({ ...learned, ...opened });

  return {
    ...opened,
    job,
    open: (next) => setOpened({ file: next, reading: {} }),
    openSheet: (sheet) => setOpened({ file, sheets: opened.sheets, reading: { sheet } }),
    read: (change) => setOpened((old) => ({ ...old, reading: { ...old.reading, ...change } })),
  };
}

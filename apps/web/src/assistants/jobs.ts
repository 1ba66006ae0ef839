import { type InputErrorData, isInputError, type Phrase } from "@counterplay/checks";
import { type Counts, type CountsOptions, parseCounts, previewTable, type TablePreview } from "@counterplay/datasets";
import {
  backtestCounts,
  type CountsBacktest,
  type DayForecast,
  forecastCounts,
  type LoopOptions,
  type LoopReplay,
  type PartpredStory,
  partpredStory,
  replayLoop,
  type ScenarioDescription,
  sampleCounts,
} from "@counterplay/forecast-studies";
import type { DroppedFile } from "../shell/index.js";

export type CountsInput = { file: DroppedFile; reading: CountsOptions } | { seed: number };

/** Filled in from top to bottom, so what came before a fault is still shown. */
export interface CountsResult {
  preview?: TablePreview;
  /** Why the file could not be read. */
  fault?: InputErrorData;
  notes?: readonly Phrase[];
  forecast?: DayForecast;
  backtest?: CountsBacktest;
}

export const jobs = {
  async *loop(input: {
    scenario: ScenarioDescription;
    options: LoopOptions;
  }): AsyncGenerator<{ progress: number; replay?: LoopReplay }> {
    const playing = replayLoop(input.scenario, input.options);
    let step = playing.next();
    for (; !step.done; step = playing.next()) yield { progress: step.value };
    yield { progress: 1, replay: step.value };
  },

  async *partpred({ game, seed }: { game: string; seed: number }): AsyncGenerator<PartpredStory> {
    yield partpredStory(game, seed);
  },

  async *counts(input: CountsInput): AsyncGenerator<CountsResult> {
    let preview: TablePreview | undefined;
    let counts: Counts;
    if ("file" in input) {
      const { bytes, name } = input.file;
      try {
        preview = await previewTable(bytes, { name, sheet: input.reading.sheet });
        yield { preview };
        counts = await parseCounts(bytes, { ...input.reading, name });
      } catch (error) {
        if (!isInputError(error)) throw error;
        return yield { preview, fault: error.toData() };
      }
    } else counts = sampleCounts(input.seed);
    const tomorrow = { preview, notes: counts.notePhrases, forecast: forecastCounts(counts) };
    yield tomorrow;
    yield { ...tomorrow, backtest: await backtestCounts(counts) };
  },
};

export type Jobs = typeof jobs;

import {
  type Assistant,
  accuracy,
  accuracySchema,
  sensorHealth,
  sensorHealthSchema,
  trialRecordSchema,
  trialResult,
  trialResultSchema,
  trialSchema,
} from "@counterplay/assistant-core";
import { z } from "zod";
import { dateRangeQuery, type Route, route } from "./route.js";

/** How the sensor, the forecasts and the trials are doing. */
export function reportRoutes(assistant: Assistant): Route[] {
  return [
    route({
      method: "get",
      path: "/api/facilities/:id/sensor",
      summary: "Ask whether the sensor is silent or stuck",
      answer: sensorHealthSchema,
      handle: ({ id }) => sensorHealth(assistant, id),
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/accuracy",
      summary: "Compare forecasts with outcomes, by default over the latest 28 days",
      query: dateRangeQuery,
      answer: accuracySchema,
      handle: ({ id, query }) => accuracy(assistant, id, query),
    }),
    route({
      method: "post",
      path: "/api/facilities/:id/trials",
      summary: "Plan a trial of two controllers in randomised weeks",
      body: trialSchema,
      answer: trialRecordSchema,
      handle: ({ id, body }) => assistant.createTrial(id, body),
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/trials",
      summary: "List the trials, each with its result so far",
      answer: z.array(trialResultSchema),
      handle: ({ id }) => assistant.trials(id).map((trial) => trialResult(assistant, id, trial.id)),
    }),
    route({
      method: "delete",
      path: "/api/facilities/:id/trials/:number",
      summary: "Cancel a trial, keeping the pairs of weeks that have ended, and list the trials",
      answer: z.array(trialRecordSchema),
      handle({ id, number }) {
        assistant.cancelTrial(id, number);
        return assistant.trials(id);
      },
    }),
  ];
}

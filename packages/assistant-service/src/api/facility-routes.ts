import {
  type Assistant,
  facilityIdSchema,
  facilityRecordSchema,
  facilitySchema,
  forecastRecordSchema,
  overrideSchema,
} from "@counterplay/assistant-core";
import { checkShape } from "@counterplay/documents";
import { z } from "zod";
import { dateRangeQuery, type Route, route } from "./route.js";

/** Parsing with it drops the operator's reason for an override. */
export const publicForecast = forecastRecordSchema.omit({ reason: true });

const newId = z.strictObject({ id: facilityIdSchema });

/** Facilities and their forecasts. */
export function facilityRoutes(assistant: Assistant): Route[] {
  return [
    route({
      method: "get",
      path: "/api/facilities",
      summary: "List the facilities",
      answer: z.array(facilityRecordSchema),
      handle: () => assistant.facilities(),
    }),
    route({
      method: "get",
      path: "/api/facilities/:id",
      summary: "Read a facility's settings",
      answer: facilityRecordSchema,
      handle: ({ id }) => assistant.facility(id),
    }),
    route({
      method: "put",
      path: "/api/facilities/:id",
      summary: "Make a facility, or replace its settings",
      body: facilitySchema,
      answer: facilityRecordSchema,
      handle: ({ id, body }) => assistant.saveFacility(id, withoutOwnId(body, id)),
    }),
    route({
      method: "delete",
      path: "/api/facilities/:id",
      summary: "Remove a facility for good, with all its records and keys",
      answer: z.object({ deleted: facilityIdSchema }),
      handle({ id }) {
        assistant.deleteFacility(id);
        return { deleted: id };
      },
    }),
    route({
      method: "post",
      path: "/api/facilities/:id/rename",
      summary: "Move a facility to another id, with all its records and keys",
      body: newId,
      answer: facilityRecordSchema,
      handle: ({ id, body }) => assistant.renameFacility(id, checkShape({ name: "the body", schema: newId }, body).id),
    }),
    route({
      method: "post",
      path: "/api/facilities/:id/forecasts/:day",
      summary: "Publish a day's forecast from the readings of earlier days. A repeat returns the same",
      answer: publicForecast,
      handle: async ({ id, day }) => publicForecast.parse(await assistant.publish(id, day)),
    }),
    route({
      method: "delete",
      path: "/api/facilities/:id/forecasts/:day/override",
      summary: "Show the controller's forecast again. The override stays on the record",
      answer: forecastRecordSchema,
      handle: ({ id, day }) => assistant.withdrawOverride(id, day),
    }),
    route({
      method: "post",
      path: "/api/facilities/:id/forecasts/:day/override",
      summary: "Show other values for a published day. The earlier forecast stays on the record",
      body: overrideSchema,
      answer: forecastRecordSchema,
      handle: ({ id, day, body }) => assistant.override(id, day, body),
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/forecasts",
      summary: "Read the record of every forecast and override",
      query: dateRangeQuery,
      answer: z.array(forecastRecordSchema),
      handle: ({ id, query }) => assistant.forecastRecords(id, query.from, query.to),
    }),
  ];
}

/** Lets a client read a facility, change a setting and send it back as it is. */
function withoutOwnId<Settings>(body: Settings & { id?: unknown }, id: string): Settings {
  if (body?.id === id) delete body.id;
  return body;
}

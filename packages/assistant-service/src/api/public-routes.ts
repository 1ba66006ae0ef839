import { type Assistant, currentSchema, LIMITS, NotFoundError, outlookSchema } from "@counterplay/assistant-core";
import { z } from "zod";
import { publicForecast } from "./facility-routes.js";
import { type Route, route } from "./route.js";

const days = z.coerce.number().int().min(1).max(LIMITS.outlookDays).default(7);

/** What anyone may read of a facility that is not hidden. None of it learns or publishes. */
export function publicRoutes(assistant: Assistant): Route[] {
  return [
    route({
      method: "get",
      path: "/api/facilities/:id/now",
      summary: "Read the live count, and the rest of today as its readings have revised it",
      isPublic: true,
      answer: currentSchema,
      async handle({ id }) {
        await assistant.upToDate(id);
        return assistant.current(id);
      },
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/outlook",
      summary: "Look at today and the days after it. This publishes nothing",
      isPublic: true,
      query: z.strictObject({ days: days.describe(`a whole number from 1 to ${LIMITS.outlookDays}`) }),
      answer: outlookSchema,
      async handle({ id, query }) {
        await assistant.upToDate(id);
        return assistant.outlook(id, query.days);
      },
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/forecasts/:day",
      summary: "Read the forecast that is published for a day",
      isPublic: true,
      answer: publicForecast,
      handle({ id, day }) {
        const forecast = assistant.forecast(id, day);
        if (forecast) return publicForecast.parse(forecast);
        const isOpen = assistant.hours(id, day) !== null;
        throw new NotFoundError(
          isOpen ? `No forecast has been published for ${day}.` : `The facility is closed on ${day}.`,
        );
      },
    }),
  ];
}

import { dateSchema, facilityIdSchema, sensorSchema } from "@counterplay/assistant-core";
import { z } from "zod";
import { version } from "../../package.json";
import { refusalSchema } from "../http/errors.js";
import type { Route } from "./route.js";

const PATH_PARAMETERS = { id: facilityIdSchema, day: dateSchema, number: z.int().min(1), sensor: sensorSchema };

/** An OpenAPI 3.1 description of the routes, made from their validators. */
export function describeApi(routes: readonly Route[]): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method]: operation(route) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Counterplay crowd assistant", version },
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    paths,
  };
}

function operation({ path, summary, isPublic, query, body, answer }: Route): object {
  const inPath = Object.entries(PATH_PARAMETERS).filter(([name]) => path.includes(`:${name}`));
  const inQuery = Object.entries(query?.shape ?? {});
  return {
    summary,
    security: isPublic ? [] : [{ token: [] }],
    parameters: [
      ...inPath.map(([name, schema]) => ({ name, in: "path", required: true, schema: jsonSchema(schema) })),
      ...inQuery.map(([name, schema]) => ({ name, in: "query", schema: jsonSchema(schema) })),
    ],
    requestBody: body && { required: true, content: content(body) },
    responses: {
      200: { description: "Done", content: content(answer) },
      default: { description: "Refused or failed", content: content(refusalSchema) },
    },
  };
}

function content(schema: Route["answer"]): object {
  if (schema === "text") return { "text/plain": { schema: { type: "string" } } };
  if (schema === "csv") return { "text/csv": { schema: { type: "string" } } };
  return { "application/json": { schema: jsonSchema(schema) } };
}

function jsonSchema(schema: z.ZodType): object {
  return { ...z.toJSONSchema(schema, { io: "input" }), $schema: undefined };
}

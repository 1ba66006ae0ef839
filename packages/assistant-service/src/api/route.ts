import { dateSchema } from "@counterplay/assistant-core";
import type { Context } from "hono";
import { z } from "zod";

export const dateRangeQuery = z.strictObject({ from: dateSchema.optional(), to: dateSchema.optional() });

/** One request of the API. The server and its OpenAPI description are both made from these. */
export interface Route<Query extends z.ZodObject = z.ZodObject> {
  readonly method: "get" | "put" | "post" | "delete";
  /** With `:id`, `:day`, `:number` and `:sensor` for its parameters. */
  readonly path: string;
  readonly summary: string;
  /** Unless this is set, the request needs the token. */
  readonly isPublic?: true;
  /** The kind of key that will do in place of the token. */
  readonly alsoFor?: "sensor" | "metrics";
  readonly query?: Query;
  readonly body?: z.ZodType | "csv";
  readonly answer: z.ZodType | "csv" | "text";
  /** Returns the answer: a JSON value, or a whole response. */
  handle(request: RouteRequest<z.output<Query>>): unknown;
}

export interface RouteRequest<Query> {
  readonly id: string;
  readonly day: string;
  /** Of a trial or an import. */
  readonly number: number;
  readonly sensor: string;
  readonly query: Query;
  /** The JSON body, unchecked: the assistant checks its own arguments. */
  readonly body: never;
  readonly context: Context;
}

/** Ties the type of a handler's query to its validator. */
export function route<Query extends z.ZodObject>(definition: Route<Query>): Route {
  return definition;
}

import type { Context } from "hono";
import type { z } from "zod";

/** One request of the API. The server and its OpenAPI description are both made from these. */
export interface Route<Query extends z.ZodObject = z.ZodObject> {
  readonly method: "get" | "put" | "post" | "delete";
  /** With `:id`, `:day` and `:trial` for its parameters. */
  readonly path: string;
  readonly summary: string;
  /** Unless this is set, the request needs the token. */
  readonly isPublic?: true;
  readonly query?: Query;
  readonly body?: z.ZodType | "csv";
  readonly answer: z.ZodType | "csv";
  /** Returns the answer: a JSON value, or a whole response. */
  handle(request: RouteRequest<z.output<Query>>): unknown;
}

export interface RouteRequest<Query> {
  readonly id: string;
  readonly day: string;
  readonly trial: string;
  readonly query: Query;
  /** The JSON body, unchecked: the assistant checks its own arguments. */
  readonly body: never;
  readonly context: Context;
}

/** Ties the type of a handler's query to its validator. */
export function route<Query extends z.ZodObject>(definition: Route<Query>): Route {
  return definition;
}

import { InputError, type Mention } from "@counterplay/checks";
import { checkShape } from "@counterplay/documents";
import type { Context, Hono } from "hono";
import { z } from "zod";
import type { Access } from "../http/access.js";
import { limitBody } from "../http/bodies.js";
import type { Route } from "./route.js";

const NO_QUERY = z.strictObject({});

export function mount(app: Hono, route: Route, access: Access): void {
  const { method, path, body: bodyKind, isPublic, alsoFor } = route;
  if (alsoFor) app.on(method, path, access.guard(alsoFor));
  // A file's limit is the importer's, which makes an exception for exports.
  if (bodyKind && bodyKind !== "csv") app.on(method, path, limitBody("json"));
  app.on(method, path, async (context: Context) => {
    context.header("X-Content-Type-Options", "nosniff");
    context.header("Cache-Control", "no-store");
    if (isPublic) context.header("Access-Control-Allow-Origin", "*");
    context.set("wording", (mention) => asQuery(route, mention));
    const { id, day, number, sensor } = context.req.param();
    if (isPublic && id !== undefined) access.checkVisible(context, id);
    const query = queryOf(context, route);
    const body = (bodyKind && bodyKind !== "csv" ? await jsonBody(context) : undefined) as never;
    const answer = await route.handle({ id, day, number: Number(number), sensor, query, body, context });
    return answer instanceof Response ? answer : context.json(answer);
  });
}

/** Goes by the text and not by its declared type, which `curl -d` and small sensors leave wrong. */
async function jsonBody(context: Context): Promise<unknown> {
  const text = new TextDecoder().decode(await context.req.arrayBuffer());
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`The body is not JSON: ${(error as Error).message}.`);
  }
}

function asQuery({ query = NO_QUERY }: Route, { option, value }: Mention): string | undefined {
  if (option === "aggregate")
    return `the facility's setting ${value === undefined ? option : `"${option}": "${value}"`}`;
  if (!(option in query.shape)) return undefined;
  return value === undefined ? `?${option}` : `?${option}=${value}`;
}

/**
 * An unknown key is refused, because a mistyped `from` would otherwise widen a range unnoticed. Public
 * requests may carry others, as pages add them to get past caches.
 */
function queryOf(context: Context, { query = NO_QUERY, isPublic }: Route): Record<string, unknown> {
  const entries = Object.entries(context.req.queries())
    .filter(([key]) => !isPublic || Object.hasOwn(query.shape, key))
    .map(([key, all]) => [key, all.length > 1 ? all : all[0]]);
  return checkShape({ name: "the query", schema: query }, Object.fromEntries(entries));
}

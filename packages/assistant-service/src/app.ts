import type { Assistant } from "@counterplay/assistant-core";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { csvRoutes } from "./api/csv-routes.js";
import { facilityRoutes } from "./api/facility-routes.js";
import { describeApi } from "./api/openapi.js";
import { reportRoutes } from "./api/report-routes.js";
import { mount, requireToken } from "./api/request.js";
import { type Route, route } from "./api/route.js";
import { refusalOf } from "./http/errors.js";
import type { TokenCheck } from "./http/token.js";
import { operatorPages } from "./pages/operator/routes.js";
import { visitorPages } from "./pages/visitors/routes.js";

export interface AppOptions {
  readonly isToken: TokenCheck;
  /** Told of each failure that is the server's own. */
  readonly onError: (error: Error) => void;
  /** Until this is true, `/health` answers 503. */
  readonly isReady?: () => boolean;
}

/** The API and the pages, as a function from requests to responses. */
export function createApp(assistant: Assistant, { isToken, onError, isReady = () => true }: AppOptions): Hono {
  const app = new Hono();
  const routes = [
    healthRoute(isReady),
    ...facilityRoutes(assistant),
    ...csvRoutes(assistant),
    ...reportRoutes(assistant),
  ];

  // Public routes come first and the rest of /api/ is behind the token, so a new route is closed by default.
  for (const open of routes.filter(({ isPublic }) => isPublic)) mount(app, open);
  app.use("/api/*", requireToken(isToken));
  for (const closed of routes.filter(({ isPublic }) => !isPublic)) mount(app, closed);

  app.get("/openapi.json", (context) => context.json(describeApi(routes)));
  app.route("/", visitorPages(assistant));
  app.route("/", operatorPages(assistant, isToken, onError));
  app.notFound((context) => context.json({ error: "There is no such request. /openapi.json lists them." }, 404));
  app.onError((failure, context) => {
    const { status, ...refusal } = refusalOf(failure, context.get("wording"));
    if (status >= 500 && !(failure instanceof HTTPException)) onError(failure);
    return context.json(refusal, status);
  });
  return app;
}

function healthRoute(isReady: () => boolean): Route {
  return route({
    method: "get",
    path: "/health",
    summary: "Ask whether the server is ready",
    isPublic: true,
    answer: z.object({ status: z.literal("ok") }),
    handle() {
      if (!isReady()) throw new HTTPException(503, { message: "The server is starting." });
      return { status: "ok" };
    },
  });
}

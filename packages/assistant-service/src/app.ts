import type { Assistant } from "@counterplay/assistant-core";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { csvRoutes } from "./api/csv-routes.js";
import { facilityRoutes } from "./api/facility-routes.js";
import { Metrics, metricsRoutes } from "./api/metrics.js";
import { describeApi } from "./api/openapi.js";
import { publicRoutes } from "./api/public-routes.js";
import { readingRoutes } from "./api/reading-routes.js";
import { reportRoutes } from "./api/report-routes.js";
import { mount } from "./api/request.js";
import { type Route, route } from "./api/route.js";
import { Access } from "./http/access.js";
import { refusalOf } from "./http/errors.js";
import type { TokenCheck } from "./http/token.js";
import { operatorPages } from "./pages/operator/routes.js";
import type { Languages } from "./pages/visitors/messages.js";
import { visitorPages } from "./pages/visitors/routes.js";

export interface AppOptions {
  readonly isToken: TokenCheck;
  /** Told of each failure that is the server's own. */
  readonly onError: (error: Error) => void;
  /** Until this is true, `/health` answers 503. */
  readonly isReady?: () => boolean;
  /** Those of the visitors' pages. */
  readonly languages?: Languages;
}

/** The API and the pages, as a function from requests to responses. */
export function createApp(
  assistant: Assistant,
  { isToken, onError, isReady = () => true, languages }: AppOptions,
): Hono {
  const app = new Hono();
  const access = new Access(assistant, isToken);
  const metrics = new Metrics(assistant);
  const routes = [
    healthRoute(isReady),
    ...facilityRoutes(assistant),
    ...publicRoutes(assistant),
    ...readingRoutes(assistant),
    ...metricsRoutes(metrics, access),
    ...csvRoutes(assistant),
    ...reportRoutes(assistant),
  ];

  app.use(metrics.countRequests);
  // Routes that are open to others come first and the rest of /api/ is behind the token, so a new one is closed.
  const isOpen = ({ isPublic, alsoFor }: Route): boolean => isPublic ?? alsoFor !== undefined;
  for (const open of routes.filter(isOpen)) mount(app, open, access);
  app.use("/api/*", access.guard());
  for (const closed of routes.filter((each) => !isOpen(each))) mount(app, closed, access);

  app.get("/openapi.json", (context) => context.json(describeApi(routes)));
  app.route("/", visitorPages(assistant, languages));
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

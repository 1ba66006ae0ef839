import type { Assistant } from "@counterplay/assistant-core";
import { Hono } from "hono";
import { refusalOf } from "../../http/errors.js";
import type { TokenCheck } from "../../http/token.js";
import { access, refusal } from "./access.js";
import { dayPages } from "./days.js";
import { historyPages } from "./history.js";
import { overviewPages } from "./overview.js";
import { readingPages } from "./readings.js";
import { sensorPages } from "./sensors.js";
import { settingsPages } from "./settings.js";
import { trialPages } from "./trials.js";

const CROSS_SITE_REMEDY = "Nothing was changed. If you use a reverse proxy, have it pass on the Host header.";

/** Everything under `/operator`, for whoever signs in with a token that passes `isToken`. */
export function operatorPages(assistant: Assistant, isToken: TokenCheck, onError: (error: Error) => void): Hono {
  const pages = new Hono().route("/", access(isToken));
  for (const part of [overviewPages, dayPages, readingPages, historyPages, sensorPages, trialPages, settingsPages])
    pages.route("/", part(assistant));
  pages.all("*", (context) => refusal(context, 404, "No such page", "Check the address."));
  pages.onError((failure, context) => {
    const { status, error } = refusalOf(failure);
    if (status === 403) return refusal(context, status, "This request came from another site", CROSS_SITE_REMEDY);
    if (status >= 500) onError(failure);
    return refusal(context, status, status === 404 ? "Not found" : "That did not work", error);
  });
  return new Hono().route("/operator", pages);
}

import { setImmediate as nextTurn } from "node:timers/promises";
import { ScoreTally } from "@counterplay/assistant-controllers";
import type { Assistant } from "@counterplay/assistant-core";
import { addDays, MINUTE } from "@counterplay/calendar";
import type { MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { z } from "zod";
import type { Access } from "../http/access.js";
import { type Route, route } from "./route.js";

const METRICS = {
  sensor_age_seconds: ["gauge", "The age of a sensor's latest reading."],
  sensor_ok: ["gauge", "1 unless a sensor is silent, is stuck or has never sent."],
  facility_open: ["gauge", "1 while a facility is open."],
  forecast_published: ["gauge", "1 if today has a forecast. Absent on a closed day."],
  forecast_published_timestamp_seconds: ["gauge", "When today's forecast was published."],
  forecast_mean_absolute_error: ["gauge", "Yesterday's error, in people for a slot."],
  forecast_coverage_ratio: ["gauge", "The share of yesterday's slots within their 80% range."],
  http_requests_total: ["counter", "Requests answered."],
  http_request_seconds_total: ["counter", "The time that they took."],
} as const;

/** Scoring a day reads all its readings, so a score is kept this long. */
const SCORE_MILLISECONDS = 10 * MINUTE;

type Labels = Readonly<Record<string, string | number>>;
type Sample = readonly [name: keyof typeof METRICS, labels: Labels, value: number | boolean];

/** What the server tells Prometheus. */
export class Metrics {
  private readonly requests = new Map<string, { labels: Labels; count: number; seconds: number }>();
  private readonly scores = new Map<string, { key: string; samples: Sample[] }>();

  constructor(private readonly assistant: Assistant) {}

  /** Counts by the route's pattern, so that no visitor can add labels. */
  readonly countRequests: MiddlewareHandler = async (context, next) => {
    const start = performance.now();
    await next();
    const labels = { method: context.req.method, route: routePath(context), status: context.res.status };
    const key = `${labels.method} ${labels.route} ${labels.status}`;
    const { count = 0, seconds = 0 } = this.requests.get(key) ?? {};
    this.requests.set(key, { labels, count: count + 1, seconds: seconds + (performance.now() - start) / 1000 });
  };

  async text(): Promise<string> {
    const samples: Sample[] = [];
    for (const { labels, count, seconds } of this.requests.values()) {
      samples.push(["http_requests_total", labels, count], ["http_request_seconds_total", labels, seconds]);
    }
    for (const { id } of this.assistant.facilities()) {
      // Visitors are served in between, and a facility may be deleted then.
      await nextTurn();
      if (this.assistant.facilities().some((each) => each.id === id)) samples.push(...this.samplesOf(id));
    }
    return Object.entries(METRICS)
      .flatMap(([name, [type, help]]) => [
        `# HELP counterplay_${name} ${help}\n# TYPE counterplay_${name} ${type}\n`,
        ...samples.filter(([own]) => own === name).map(lineOf),
      ])
      .join("");
  }

  private samplesOf(facility: string): Sample[] {
    const { assistant } = this;
    const [now, today] = [assistant.now(), assistant.today(facility)];
    const samples: Sample[] = [["facility_open", { facility }, assistant.isOpenAt(facility, now)]];
    for (const { id: sensor, key, status, latest } of assistant.sensorStates(facility)) {
      if (key === "withdrawn") continue;
      samples.push(["sensor_ok", { facility, sensor }, status === "ok"]);
      if (!latest) continue;
      samples.push(["sensor_age_seconds", { facility, sensor }, Math.max(0, now - Date.parse(latest.time)) / 1000]);
    }
    const forecast = assistant.forecast(facility, today);
    if (assistant.hours(facility, today)) samples.push(["forecast_published", { facility }, forecast !== undefined]);
    if (forecast) {
      samples.push(["forecast_published_timestamp_seconds", { facility }, Date.parse(forecast.publishedAt) / 1000]);
    }
    const key = `${today} ${Math.floor(now / SCORE_MILLISECONDS)}`;
    const kept = this.scores.get(facility);
    const score = kept?.key === key ? kept : { key, samples: this.scoreOf(facility, addDays(today, -1)) };
    this.scores.set(facility, score);
    return [...samples, ...score.samples];
  }

  private scoreOf(facility: string, date: string): Sample[] {
    const [{ outcome, shown, low, high }] = this.assistant.days(facility, date, date);
    const tally = new ScoreTally();
    outcome.forEach((count, slot) => {
      const forecast = shown?.[slot] ?? null;
      if (count !== null && forecast !== null)
        tally.add(count, forecast, low?.[slot] ?? forecast, high?.[slot] ?? forecast);
    });
    if (tally.slots === 0) return [];
    const { mae, coverage } = tally.score();
    return [
      ["forecast_mean_absolute_error", { facility }, mae],
      ["forecast_coverage_ratio", { facility }, coverage],
    ];
  }
}

export function metricsRoutes(metrics: Metrics, access: Access): Route[] {
  return [
    route({
      method: "get",
      path: "/metrics",
      summary: "Read the sensors' ages, forecast errors, publishing and requests in Prometheus's format",
      alsoFor: "metrics",
      answer: "text",
      handle: async ({ context }) =>
        context.body(await metrics.text(), 200, { "Content-Type": "text/plain; version=0.0.4; charset=utf-8" }),
    }),
    route({
      method: "post",
      path: "/api/metrics-key",
      summary: "Make a key that can only read /metrics, in place of any earlier one",
      answer: z.object({ key: z.string() }),
      handle: () => ({ key: access.makeMetricsKey() }),
    }),
    route({
      method: "delete",
      path: "/api/metrics-key",
      summary: "Withdraw the key for /metrics",
      answer: z.object({}),
      handle() {
        access.withdrawMetricsKey();
        return {};
      },
    }),
  ];
}

/** No label holds a control character, so JSON's escapes are Prometheus's. */
function lineOf([name, labels, value]: Sample): string {
  const pairs = Object.entries(labels).map(([label, text]) => `${label}=${JSON.stringify(String(text))}`);
  return `counterplay_${name}{${pairs.join(",")}} ${Number(value)}\n`;
}

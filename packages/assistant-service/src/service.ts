import { setTimeout as sleep } from "node:timers/promises";
import { type Assistant, type AssistantOptions, openAssistant, startDemo } from "@counterplay/assistant-core";
import { checkKeys, InputError } from "@counterplay/checks";
import { getRequestListener } from "@hono/node-server";
import { createApp } from "./app.js";
import { hashToken, makeToken, tokenCheckOf } from "./http/token.js";
import { listen, stopListening } from "./listen.js";
import { readLanguages } from "./pages/visitors/messages-file.js";

export interface ServiceOptions extends AssistantOptions {
  /** 0 takes any free port. */
  readonly port: number;
  /** 127.0.0.1 by default. */
  readonly host?: string;
  /** The path of a JSON or YAML file with more messages for the visitors' pages. */
  readonly messages?: string;
  /** Replaces the stored token. Without either, one is made. */
  readonly token?: string;
  /** Makes a token even if one is stored. */
  readonly newToken?: boolean;
  /** Adds a simulated campus and its history. */
  readonly demo?: boolean;
  /** Told of each failure that is the server's own. The default prints it. */
  readonly onError?: (error: unknown, facilityId?: string) => void;
}

export interface Service {
  readonly url: string;
  /** The token, if this start made it. It cannot be had again. */
  readonly madeToken?: string;
  readonly assistant: Assistant;
  /** Finishes the requests under way, and closes the database. */
  stop(): Promise<void>;
}

const TOKEN_SETTING = "tokenHash";
/** A start waits this long for today's forecasts. One with years left to learn from follows when it is ready. */
const PATIENCE_MS = 1000;

/** Serves the API and the pages, and publishes each day's forecasts. */
export async function startService(options: ServiceOptions): Promise<Service> {
  checkKeys("startService", options, [
    "db",
    "port",
    "host",
    "messages",
    "token",
    "newToken",
    "demo",
    "now",
    "catalogue",
    "onError",
  ]);
  const { db, port, host = "127.0.0.1", token, now, catalogue, onError = console.error } = options;
  if (token !== undefined && !/^[!-~]+$/.test(token)) {
    throw new InputError("The token must be ASCII letters, digits or punctuation, without spaces.");
  }
  const languages = options.messages === undefined ? undefined : await readLanguages(options.messages);
  // The port comes first, so that a start that fails for it leaves the database alone.
  const { server, url } = await listen(host, port);
  let opened: Assistant | undefined;
  let stopDemo: (() => void) | undefined;
  async function stop(): Promise<void> {
    await stopListening(server);
    stopDemo?.();
    opened?.close();
  }
  try {
    const assistant = openAssistant({ db, now, catalogue, onError });
    opened = assistant;
    const stored = options.newToken ? undefined : assistant.setting(TOKEN_SETTING);
    const madeToken = (token ?? stored) === undefined ? makeToken() : undefined;
    const fresh = token ?? madeToken;
    const hash = fresh === undefined ? (stored as string) : hashToken(fresh);

    let isReady = false;
    const app = createApp(assistant, { isToken: tokenCheckOf(hash), onError, isReady: () => isReady, languages });
    server.on("request", getRequestListener(app.fetch));
    if (options.demo) stopDemo = await startDemo(assistant);
    await Promise.race([assistant.startSchedule().catch(onError), sleep(PATIENCE_MS, undefined, { ref: false })]);
    // Stored last: a token that was made must not outlive a failed start, which would never show it.
    if (hash !== stored) assistant.setSetting(TOKEN_SETTING, hash);
    isReady = true;
    return { url, madeToken, assistant, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

import { ConflictError, NotFoundError, TooLargeError } from "@counterplay/assistant-core";
import { errorText, isInputError, type OptionWording } from "@counterplay/checks";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";

declare module "hono" {
  interface ContextVariableMap {
    /** What the request's sender calls the options that an error mentions. */
    wording?: OptionWording;
  }
}

export const refusalSchema = z.object({
  error: z.string().describe("The cause, the row or key, and the remedy."),
  code: z.string().optional().describe("The kind of bad input, for programs."),
  option: z.string().optional().describe("The key that is wrong, or that would settle the matter."),
  choices: z.array(z.unknown()).readonly().optional().describe("The values for that key, where they can be listed."),
});

const STATUSES = [
  [NotFoundError, 404],
  [ConflictError, 409],
  [TooLargeError, 413],
] as const;

type Refusal = z.output<typeof refusalSchema> & { readonly status: ContentfulStatusCode };

/** What a client is told about a failure. The words of an unexpected one are for the log alone. */
export function refusalOf(failure: Error, wording?: OptionWording): Refusal {
  if (failure instanceof HTTPException) return { status: failure.status, error: failure.message };
  if (isInputError(failure)) {
    const { code, option, choices } = failure;
    const status = STATUSES.find(([kind]) => failure instanceof kind)?.[1] ?? 400;
    return { status, error: errorText(failure, wording), code, option, choices };
  }
  const { code = "" } = failure as NodeJS.ErrnoException;
  if (code === "ECONNRESET") return { status: 400, error: "The request ended before its body did. Send it again." };
  if (/^(SQLITE_(FULL|IOERR)|ENOSPC|EIO)/.test(code)) {
    return { status: 507, error: "The server's disk is full or failing. Free some space, and send this again." };
  }
  if (code.startsWith("SQLITE_BUSY")) {
    return { status: 503, error: "Another program is writing to the database. Send this again shortly." };
  }
  return { status: 500, error: "The server failed. Its log has the cause." };
}

import type { Content } from "@counterplay/charts";
import { InputError, isInputError } from "@counterplay/checks";
import type { Context } from "hono";
import type { Refused, Values } from "./form.js";
import { type Page, show } from "./layout.js";

/** The operator must see something first, such as another's change. The form comes back with these values. */
export class StaleFormError extends InputError {
  constructor(
    message: string,
    readonly values: Values,
  ) {
    super(message);
  }
}

/** What a form brought. A form that waited for a sign-in comes with the token, which is no field of its own. */
export async function sentIn(context: Context): Promise<{ values: Values; token?: string; file?: File }> {
  const body = await context.req.parseBody().catch(() => ({}));
  const texts = Object.entries(body).filter((entry): entry is [string, string] => typeof entry[1] === "string");
  const { token, ...values } = Object.fromEntries(
    texts.map(([name, text]) => [name, text.replaceAll("\r\n", "\n").trim()]),
  );
  return { values, token, file: Object.values(body).find((value) => value instanceof File) };
}

/** Runs a form's action. After bad input the page is drawn again, with the message and all that was typed. */
export async function submit(
  context: Context,
  act: (values: Values, file?: File) => Response | Promise<Response>,
  redraw: (refused: Refused) => Page,
): Promise<Response> {
  const { values, file } = await sentIn(context);
  try {
    return await act(values, file);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const refused = { action: context.req.path, values, error, wording: context.get("wording") };
    if (error instanceof StaleFormError) return show(context, redraw({ ...refused, values: error.values }), 409);
    return show(context, redraw(refused), 400);
  }
}

/** Goes on to a page, which says once what was done. */
export function done(context: Context, path: string, notice: Content): Response {
  context.get("session").notice = notice;
  return context.redirect(path, 303);
}

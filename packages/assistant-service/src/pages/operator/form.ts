import { type Content, html, type Markup } from "@counterplay/charts";
import { errorText, InputError, isInputError } from "@counterplay/checks";
import type { Context } from "hono";

export type Values = Readonly<Record<string, string | undefined>>;

/** What a form shows: its values, and what was wrong with them. */
export interface FormState {
  readonly values: Values;
  readonly error?: string;
}

/** What the form was drawn from has changed since. It is drawn again with these values, and may then be sent. */
export class StaleFormError extends InputError {
  constructor(
    message: string,
    readonly values: Values,
  ) {
    super(message);
  }
}

/** Runs a form's action. After bad input the page is drawn again, with the message and all that was typed. */
export async function submit(
  context: Context,
  action: (values: Values, file?: File) => Response | Promise<Response>,
  redraw: (state: FormState) => string,
): Promise<Response> {
  const body = await context.req.parseBody().catch(() => ({}));
  const texts = Object.entries(body).filter((entry): entry is [string, string] => typeof entry[1] === "string");
  const values = Object.fromEntries(texts.map(([name, text]) => [name, text.trim()]));
  try {
    return await action(
      values,
      Object.values(body).find((value) => value instanceof File),
    );
  } catch (error) {
    if (!isInputError(error)) throw error;
    const message = errorText(error, context.get("wording"));
    if (error instanceof StaleFormError) return context.html(redraw({ values: error.values, error: message }), 409);
    return context.html(redraw({ values, error: message }), 400);
  }
}

export function form(action: string, { error }: FormState, button: string, content: Content, upload = false): Markup {
  return html`<form method="post" action="${action}"${upload && html` enctype="multipart/form-data"`}>
${error && html`<p class="error" role="alert">${error}</p>`}${content}<button>${button}</button></form>`;
}

/** Labelled controls that show these values. */
export class Fields {
  constructor(private readonly values: Values) {}

  input(name: string, label: string, attributes?: Markup, hint?: string): Markup {
    return field(name, label, hint, (names) => html`<input ${names} value="${this.values[name]}" ${attributes}>`);
  }

  hidden(name: string): Markup {
    return html`<input type="hidden" name="${name}" value="${this.values[name]}">`;
  }

  textarea(name: string, label: string, hint?: string): Markup {
    return field(name, label, hint, (names) => html`<textarea ${names} rows="3">${this.values[name]}</textarea>`);
  }

  select(name: string, label: string, choices: Readonly<Record<string, string>>, hint?: string): Markup {
    const options = Object.entries(choices).map(
      ([value, text]) => html`<option value="${value}"${value === this.values[name] && " selected"}>${text}</option>`,
    );
    return field(name, label, hint, (names) => html`<select ${names}>${options}</select>`);
  }
}

export function suggestions(id: string, values: readonly string[]): Markup {
  return html`<datalist id="${id}">${values.map((value) => html`<option value="${value}"></option>`)}</datalist>`;
}

/** Nothing for an empty field, where `Number` would give 0. */
export function numberIn(text: string | undefined): number | undefined {
  return text ? Number(text) : undefined;
}

function field(name: string, label: string, hint: string | undefined, control: (names: Markup) => Markup): Markup {
  const names = html`id="field-${name}" name="${name}"${hint && html` aria-describedby="hint-${name}"`}`;
  return html`<div class="field"><label for="field-${name}">${label}</label>${control(names)}
${hint && html`<small id="hint-${name}">${hint}</small>`}</div>`;
}

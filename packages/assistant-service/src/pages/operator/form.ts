import { type Content, html, type Markup } from "@counterplay/charts";
import { errorText, type InputError, type OptionWording } from "@counterplay/checks";

export type Values = Readonly<Record<string, string | undefined>>;

/** A form that was sent and refused. The error's `option` names the wrong field, if one is to blame. */
export interface Refused {
  readonly action: string;
  readonly values: Values;
  readonly error: InputError;
  readonly wording?: OptionWording;
}

interface Sending {
  readonly upload?: boolean;
  readonly look?: "plain" | "danger";
}

/** Draws a form with its first values or, if it is the one that was refused, with what was typed and what is wrong. */
export class Form {
  readonly values: Values;
  readonly #refused?: Refused;
  #isErrorShown = false;

  constructor(
    private readonly action: string,
    first: Values = {},
    refused?: Refused,
  ) {
    this.#refused = refused?.action === action ? refused : undefined;
    this.values = this.#refused?.values ?? first;
  }

  get isRefused(): boolean {
    return this.#refused !== undefined;
  }

  input(name: string, label: string, attributes?: Markup, hint?: string): Markup {
    return this.#field(name, label, hint, (own) => html`<input ${own} value="${this.values[name]}" ${attributes}>`);
  }

  hidden(name: string): Markup {
    return html`<input type="hidden" name="${name}" value="${this.values[name]}">`;
  }

  checkbox(name: string, label: string, attributes?: Markup): Markup {
    const checked = Boolean(this.values[name]) && " checked";
    return html`<label class="check"><input type="checkbox" name="${name}" value="on"${checked} ${attributes}>${label}</label>`;
  }

  textarea(name: string, label: string, hint?: string): Markup {
    return this.#field(name, label, hint, (own) => html`<textarea ${own} rows="3">${this.values[name]}</textarea>`);
  }

  select(name: string, label: string, choices: Iterable<readonly [string, string]>, hint?: string): Markup {
    const options = [...choices].map(
      ([value, text]) => html`<option value="${value}"${value === this.values[name] && " selected"}>${text}</option>`,
    );
    return this.#field(name, label, hint, (own) => html`<select ${own}>${options}</select>`);
  }

  /** The whole form. An error that none of its fields has shown stands at the top. */
  post(button: string, content?: Content, { upload, look }: Sending = {}): Markup {
    const refused = this.#isErrorShown ? undefined : this.#refused;
    const error = refused && errorText(refused.error, refused.wording);
    return html`<form method="post" action="${this.action}"${upload && html` enctype="multipart/form-data"`}>
${error && html`<p class="error" role="alert" tabindex="-1" autofocus>${error}</p>`}${content}
<button class="${look}">${button}</button></form>`;
  }

  /** A form that only chooses what the page shows. */
  get(button: string, content: Content, after?: Content): Markup {
    return html`<form class="inline" action="${this.action}">${content}<button class="plain">${button}</button>${after}</form>`;
  }

  #field(name: string, label: string, hint: string | undefined, control: (own: Markup) => Markup): Markup {
    const id = `${this.action.split("?")[0].split("/").at(-1)}-${name}`;
    const error = this.#errorAt(name, label);
    const notes = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(" ");
    const own = html`id="${id}" name="${name}"${notes && html` aria-describedby="${notes}"`}${error && html` aria-invalid="true" autofocus`}`;
    return html`<div class="field"><label for="${id}">${label}</label>${control(own)}
${error && html`<p class="error" role="alert" id="${id}-error">${error}</p>`}${hint && html`<small id="${id}-hint">${hint}</small>`}</div>`;
  }

  #errorAt(name: string, label: string): string | undefined {
    if (this.#refused?.error.option !== name) return undefined;
    const { error, wording } = this.#refused;
    this.#isErrorShown = true;
    return errorText(error, (mention) => wording?.(mention) ?? (mention.option === name ? `“${label}”` : undefined));
  }
}

export function suggestions(id: string, values: readonly string[]): Markup {
  return html`<datalist id="${id}">${values.map((value) => html`<option value="${value}"></option>`)}</datalist>`;
}

export const zoneSuggestions = suggestions("zones", ["UTC", ...Intl.supportedValuesOf("timeZone")]);

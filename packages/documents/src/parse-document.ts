import { InputError, quote } from "@counterplay/checks";
import { checkAliases } from "./aliases.js";
import { checkKeysDiffer } from "./repeated-keys.js";

const EXCERPT_LENGTH = 24;

/** Parses JSON or YAML, whichever the file's name or first character says. Each parser loads only when needed. */
export async function parseDocument(text: string, file?: string): Promise<unknown> {
  checkDecoded(text, file);
  const body = text.replace(/^\uFEFF/, "");
  const isJson = /\.json$/i.test(file ?? "") || (!/\.ya?ml$/i.test(file ?? "") && /^\s*\{/.test(body));
  return isJson ? parseJson(body, file) : parseYaml(body, file);
}

/** Refuses text that did not decode as UTF-8, whose names and paths would be garbled. */
export function checkDecoded(text: string, file?: string): void {
  const at = text.search(/[\0\uFFFD]/);
  if (at < 0) return;
  throw new InputError("not UTF-8 text. Save it as UTF-8.", { file, line: text.slice(0, at).split("\n").length });
}

async function parseJson(text: string, file?: string): Promise<unknown> {
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    // JSON.parse is the fastest reader, but it does not say on which line it stopped.
    const { visit, printParseErrorCode } = await import("jsonc-parser");
    const onError = (code: number, offset: number, _length: number, line: number): never => {
      const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
      const remedy = 'JSON needs "double quotes", commas between values but not after the last, and no comments.';
      throw new InputError(`not valid JSON at ${excerpt(text, offset)} (${cause.toLowerCase()}). ${remedy}`, {
        file,
        line: line + 1,
      });
    };
    visit(text, { onError }, { disallowComments: true });
    throw new InputError("not valid JSON. Save it as UTF-8 text with plain spaces.", { file });
  }
  checkKeysDiffer(text, file);
  return document;
}

async function parseYaml(text: string, file?: string): Promise<unknown> {
  const { load, CORE_SCHEMA, YAMLException } = await import("js-yaml");
  try {
    const document = load(text, { schema: CORE_SCHEMA });
    if (text.includes("*")) checkAliases(document, file);
    return document;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const remedy = 'Write each key once, as "key: value", use plain spaces, and close every bracket.';
    const place = error.mark ? ` at ${excerpt(text, error.mark.position - error.mark.column)}` : "";
    throw new InputError(`not valid YAML${place} (${error.reason}). ${remedy}`, {
      file,
      line: error.mark && error.mark.line + 1,
    });
  }
}

function excerpt(text: string, offset: number): string {
  const [rest] = text.slice(offset, offset + EXCERPT_LENGTH).split(/[\r\n]/);
  return offset < text.length ? quote(rest) : "the end";
}

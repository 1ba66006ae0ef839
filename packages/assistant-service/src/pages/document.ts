import { createHash } from "node:crypto";
import { type Content, html, type Markup, trusted } from "@counterplay/charts";

export interface Stylesheet {
  readonly element: Markup;
  /** A content security policy that allows this sheet and nothing else: no script, and no request. */
  readonly policy: string;
}

const SHARED_RULES = `
:root{color-scheme:light dark;--page:#f7f6f2;--card:#fff;--ink:#1b1f24;--soft:#555d68;--line:#d9d8d2;
--quiet:#0b7261;--moderate:#8f5f00;--busy:#b92f25;--link:#14589c}
@media (prefers-color-scheme:dark){:root{--page:#101318;--card:#1a1f27;--ink:#f1f2f4;--soft:#aab2be;--line:#38404c;
--quiet:#4fd1b5;--moderate:#f2c14e;--busy:#ff8577;--link:#8cc2ff}}
*{box-sizing:border-box}
body{margin:0;background:var(--page);color:var(--ink);font-family:system-ui,sans-serif;line-height:1.4;
overflow-wrap:anywhere}
a{color:var(--link)}
`;

export function stylesheet(rules: string): Stylesheet {
  const text = SHARED_RULES + rules;
  const hash = createHash("sha256").update(text).digest("base64");
  return {
    element: trusted(`<style>${text}</style>`),
    policy: `default-src 'none'; style-src 'sha256-${hash}'; img-src data:; base-uri 'none'`,
  };
}

export function htmlDocument(title: string, head: Content, body: Content, language = "en"): string {
  return html`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${title}</title><link rel="icon" href="data:,">${head}</head><body>${body}</body></html>`.text;
}

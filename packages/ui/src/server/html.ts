import { html, raw } from "hono/html";

/** What the page knows before it asks anything. */
export interface Session {
  project: string;
  /** `export`: the one file that `verify --format html` writes. */
  mode: "deciding" | "read-only" | "export";
}

export const NOTHING_ELSE =
  "default-src 'none'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";

export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  "content-security-policy": `${NOTHING_ELSE}; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; frame-ancestors 'none'`,
  // The URL holds the token. With `no-referrer`, browsers would hide the page's own origin too.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "cache-control": "no-store",
};

interface Document {
  title: string;
  /** Markup of our own. */
  head: string;
  /** For a reader whose browser runs no script. */
  fallback: string;
  data: unknown;
}

export function documentOf({ title, head, fallback, data }: Document): string {
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
${raw(head)}
</head>
<body>
<noscript><pre>${fallback}</pre></noscript>
<div id="root"></div>
<script id="data" type="application/json">${raw(json)}</script>
</body>
</html>`);
}

export function pageShell(session: Session): string {
  const head = [
    '<link rel="icon" href="icon.svg">',
    '<link rel="stylesheet" href="style.css">',
    '<script type="module" src="app.js"></script>',
  ];
  const fallback = "This page needs JavaScript. `plumbline status` shows the same in a terminal.";
  return documentOf({ title: "Plumbline", head: head.join("\n"), fallback, data: session });
}

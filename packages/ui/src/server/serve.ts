// The page's server. Everything is below a random token, so the printed URL is the only way in.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { getRequestListener } from "@hono/node-server";
import { Refusal } from "@plumbline/core/kernel";
import { asRefusal, type Io, listen } from "@plumbline/server-kit/node";
import { Hono, type Context as Http } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE } from "hono/streaming";
import { watchChanges } from "./changes.js";
import type { Context, Endpoint } from "./endpoint.js";
import { ACTIONS, QUERIES } from "./endpoints.js";
import { pageShell, SECURITY_HEADERS } from "./html.js";
import type { Project } from "./project.js";
import { openWorktrees } from "./worktrees.js";

export type { Project } from "./project.js";

const HOST = "127.0.0.1";
const MAX_BODY_BYTES = 2 ** 20;
const ASSETS: Readonly<Record<string, string>> = {
  "app.js": "text/javascript; charset=utf-8",
  "style.css": "text/css; charset=utf-8",
  "icon.svg": "image/svg+xml",
};
/** By refusal code. Any other is a conflict with the state of the project. */
const STATUSES: Readonly<Record<string, 400 | 401 | 403 | 404 | 413 | 500>> = {
  "invalid-arguments": 400,
  unauthorized: 401,
  "host-not-allowed": 403,
  "origin-not-allowed": 403,
  "read-only": 403,
  "not-found": 404,
  "request-too-large": 413,
  "internal-error": 500,
};

export interface PageOptions {
  /** 0 for any free one. */
  port: number;
  canDecide: boolean;
  /** Holds the built page. */
  pageFolder: string;
  io: Pick<Io, "stderr" | "stop">;
}

const USE_THE_URL = "Open the URL that `plumbline ui` printed. It is new at each start.";

/** The port is not compared with ours, so that a forwarded one works. Another port's page is another origin. */
function guard({ req }: Http, token: string): void {
  const host = req.header("host") ?? "";
  if (!/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(host)) {
    throw new Refusal("host-not-allowed", "This page answers only to a loopback address.", USE_THE_URL);
  }
  const origin = req.header("origin");
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new Refusal("origin-not-allowed", "This page takes no requests from other sites.", USE_THE_URL);
  }
  const given = Buffer.from(req.path.split("/")[1] ?? "");
  if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token))) {
    throw new Refusal("unauthorized", "The address lacks this page's token.", USE_THE_URL);
  }
}

function notFound(): never {
  throw new Refusal("not-found", "There is nothing at this address.", USE_THE_URL);
}

function tooLarge(): never {
  throw new Refusal("request-too-large", "The request is larger than 1 MB.", "Send less text.");
}

async function call(http: Http, table: Readonly<Record<string, Endpoint<never, unknown>>>, context: Context) {
  const name = http.req.param("name") ?? "";
  const run = Object.hasOwn(table, name) ? table[name] : undefined;
  // What is no JSON is refused by the endpoint's schema.
  const input = await http.req.json().catch(() => undefined);
  return http.json((await (run ?? notFound)(input as never, context)) ?? {});
}

function routes(context: Context, token: string, { pageFolder, io }: PageOptions): Hono {
  const app = new Hono();
  app.use(
    (http, next) => {
      for (const [name, value] of Object.entries(SECURITY_HEADERS)) http.header(name, value);
      guard(http, token);
      return next();
    },
    bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }),
  );

  app.get("/:token", (http) => http.redirect(`/${token}/`));
  app.get("/:token/", async (http) => {
    const { name } = await context.worktrees.find();
    return http.html(pageShell({ project: name, mode: context.canDecide ? "deciding" : "read-only" }));
  });
  for (const [name, type] of Object.entries(ASSETS)) {
    let zipped: Uint8Array<ArrayBuffer> | undefined;
    app.get(`/:token/${name}`, async (http) => {
      const read = async () => new Uint8Array(await readFile(join(pageFolder, name)));
      if (!http.req.header("accept-encoding")?.includes("gzip"))
        return http.body(await read(), 200, { "content-type": type });
      zipped ??= new Uint8Array(gzipSync(await read()));
      return http.body(zipped, 200, { "content-type": type, "content-encoding": "gzip" });
    });
  }

  app.get("/:token/changes", (http) =>
    streamSSE(http, async (stream) => {
      const left = new AbortController();
      stream.onAbort(() => left.abort());
      const ended = AbortSignal.any([left.signal, context.stop]);
      await stream.writeSSE({ event: "hello", data: "", retry: 1_000 });
      if (ended.aborted) return;
      context.changes.follow(() => void stream.writeSSE({ data: "changed" }), ended);
      await once(ended, "abort");
    }),
  );
  app.post("/:token/read/:name", (http) => call(http, QUERIES, context));
  app.post("/:token/do/:name", (http) => {
    if (context.canDecide) return call(http, ACTIONS, context);
    const fix = "Ask the user to run `plumbline ui` in their own terminal.";
    throw new Refusal("read-only", "This page was started without a terminal, so it changes nothing.", fix);
  });

  app.all("*", notFound);
  app.onError((error, http) => {
    const { code, message, fix } = asRefusal(error);
    if (code === "internal-error") io.stderr.write(`${error.stack}\n`);
    const status = STATUSES[code] ?? 409;
    return http.req.method === "POST"
      ? http.json({ code, message, fix }, status)
      : http.text(`${message} ${fix}\n`, status);
  });
  return app;
}

/** Serves until `close`, which the caller asks for once `io.stop` has aborted. */
export async function servePage(
  project: Project,
  options: PageOptions,
): Promise<{ url: string; close(): Promise<void> }> {
  const token = randomBytes(16).toString("hex");
  const worktrees = openWorktrees(project);
  const context: Context = {
    project,
    worktrees,
    changes: watchChanges(worktrees.stamp),
    canDecide: options.canDecide,
    checkRuns: new Map(),
    stop: options.io.stop,
  };
  const handle = getRequestListener(routes(context, token, options).fetch, { overrideGlobalObjects: false });
  const { port, close } = await listen({ host: HOST, port: options.port }, handle);
  // The browser takes a moment to start, in which the first screen is worked out. The page reports any failure.
  setImmediate(() => QUERIES.inbox({}, context).catch(() => undefined));
  return { url: `http://${HOST}:${port}/${token}/`, close };
}

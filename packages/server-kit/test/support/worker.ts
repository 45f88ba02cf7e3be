import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { sha256 } from "@plumbline/core/kernel";
import { Miniflare } from "miniflare";
import { checkout, tempFolder } from "./folders.js";

const TOOLS = { wrangler: "wrangler/bin/wrangler.js", tsx: "tsx/dist/cli.mjs" };

/** Keeps wrangler off the network and out of the developer's settings. The banner is what checks for updates. */
const offlineWrangler = () => ({
  ...process.env,
  WRANGLER_SEND_METRICS: "false",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_HIDE_BANNER: "true",
  XDG_CONFIG_HOME: tempFolder(),
});

export const credential = (owner: string, token: string, expires?: string) => ({
  owner,
  sha256: sha256(token),
  expires,
});

/** What `wrangler deploy` would upload from a folder of the checkout, as Miniflare's options. */
export async function bundleWorker(folder: string) {
  const [cwd, outdir] = [join(checkout, folder), tempFolder()];
  const { exitCode, stderr } = await runTool("wrangler", ["deploy", "--dry-run", "--outdir", outdir], { cwd });
  if (exitCode !== 0) throw new Error(`wrangler deploy --dry-run failed in ${folder}: ${stderr}`);

  const { unstable_getMiniflareWorkerOptions: optionsOf } = await import("wrangler");
  const { compatibilityDate, compatibilityFlags, durableObjects } = optionsOf(
    join(cwd, "wrangler.jsonc"),
  ).workerOptions;
  const texts = readdirSync(outdir).filter((name) => name.endsWith(".md") && name !== "README.md");
  const modules = [
    { type: "ESModule", path: join(outdir, "worker.js") },
    ...texts.map((name) => ({ type: "Text", path: join(outdir, name) })),
  ];
  return { compatibilityDate, compatibilityFlags, durableObjects, modules, modulesRoot: outdir };
}

/** workerd reports each reply that a client did not read to its end, as the SDK does not read a 405. */
function handleRuntimeStdio(...streams: Readable[]) {
  for (const input of streams) {
    createInterface({ input }).on("line", (line) => /: disconnected: |^stack: /.test(line) || console.error(line));
  }
}

/** A bundle on real workerd, on a free loopback port. `restart` ends that process and starts one on the same storage. */
export async function startWorker(bundle: Awaited<ReturnType<typeof bundleWorker>>, credentials?: object | string) {
  const durableObjectsPersist = tempFolder();
  let runtime: Miniflare;
  const worker = {
    url: "",
    stop: () => runtime.dispose(),
    restart: (next = credentials) => worker.stop().then(() => start(next)),
  };
  async function start(secret?: object | string) {
    const text = typeof secret === "object" ? JSON.stringify(secret) : secret;
    const bindings = text === undefined ? {} : { PLUMBLINE_CREDENTIALS: text };
    runtime = new Miniflare({
      ...bundle,
      bindings,
      durableObjectsPersist,
      handleRuntimeStdio,
      cf: false,
      host: "127.0.0.1",
      port: 0,
    });
    worker.url = new URL("/mcp", await runtime.ready).href;
  }
  await start(credentials);
  return worker;
}

/** Runs one of a server's `worker:*` scripts, as its package.json gives it. */
export function runWorkerScript(server: string, script: string, args: string[], env = {}) {
  const cwd = join(checkout, "servers", server);
  const [program, ...words] = JSON.parse(readFileSync(join(cwd, "package.json"), "utf8")).scripts[script].split(" ");
  return runTool(program, [...words, ...args], { cwd, env });
}

/** Runs tsx or wrangler to its end. */
export function runTool(program: keyof typeof TOOLS, args: string[], { cwd, env = {} }: { cwd: string; env?: object }) {
  const words = [join(checkout, "node_modules", TOOLS[program]), ...args];
  return new Promise<{ exitCode: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, words, { cwd, env: { ...offlineWrangler(), ...env } }, (error, stdout, stderr) =>
      resolve({ exitCode: error ? error.code : 0, stdout, stderr }),
    );
  });
}

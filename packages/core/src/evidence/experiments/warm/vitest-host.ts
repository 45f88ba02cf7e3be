/** Starts the line that ends a run, on stdout and on stderr. The run's exit code follows it. */
export const RUN_ENDED = "plumbline: run ended with ";

/**
 * A CommonJS program that takes Vitest's arguments, and runs them each time a file `request` appears beside it. That
 * file has the run's flag for the preload, which asks Vitest for a report.
 * Only Vitest's own code stays loaded: every run reads the config and the sources anew, and has new workers. Where a run
 * may leave something behind that would sway the next, the program exits after it, as Vitest would.
 * Vitest's workers load it too, to tell whether a test starts a process.
 */
export const VITEST_HOST: string = String.raw`"use strict";
const fs = require("node:fs");
const { join } = require("node:path");
const [request, spawned] = ["request", "spawned"].map((name) => join(__dirname, name));

const hasOwnSetup = ({ config }) => config.browser?.enabled || [config.globalSetup ?? []].flat().length > 0;

async function nextPreload() {
  while (!fs.existsSync(request)) await new Promise((resolve) => setTimeout(resolve, 5));
  const flag = fs.readFileSync(request, "utf8");
  fs.rmSync(request);
  return JSON.parse(flag.replace("--require=", ""));
}

async function host() {
  const entry = require.resolve("vitest/node", { paths: [process.cwd()] });
  const { parseCLI, startVitest } = await import(require("node:url").pathToFileURL(entry));
  process.env.NODE_OPTIONS = [process.env.NODE_OPTIONS, "--require=" + JSON.stringify(__filename)].join(" ");
  process.setMaxListeners(0);
  const argv = process.argv;
  for (;;) {
    process.argv = [...argv];
    require(await nextPreload()).askVitest();
    const { filter, options } = parseCLI(["vitest", ...process.argv.slice(2)]);
    const vitest = await startVitest("test", filter, { ...options, run: true });
    if (fs.existsSync(spawned) || [vitest, ...vitest.projects].some(hasOwnSetup)) process.exit();
    for (const stream of [process.stdout, process.stderr]) stream.write("\n${RUN_ENDED}" + (process.exitCode ?? 0) + "\n");
    process.exitCode = 0;
  }
}

if (require.main === module) {
  host().catch((error) => {
    console.error(error);
    process.exit(1);
  });
} else {
  require("node:diagnostics_channel").subscribe("child_process", () => fs.writeFileSync(spawned, ""));
}
`;

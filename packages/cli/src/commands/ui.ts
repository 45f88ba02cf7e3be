import { join, resolve } from "node:path";
import { Refusal } from "@plumbline/core/kernel";
import { type nodeFiles, nodeHost, openStateArea, plumblineHome } from "@plumbline/core/node";
import type * as Poml from "@plumbline/core/poml";
import { printable } from "@plumbline/core/verdict";
import { print, stopped } from "@plumbline/server-kit/node";
import { type Project, servePage } from "@plumbline/ui/server";
import { type Command, defineCommand } from "../command.js";
import { type Install, loadServer } from "../install.js";
import { everyWorktree, mainProject, noProject, PROJECT_FLAGS, projectsAround, SOURCES } from "../project.js";

const READ_ONLY =
  "It is read-only, because it was not started in a terminal. To decide there, the user runs `plumbline ui` in their own.";

function portOf(text = "0"): number {
  if (/^\d{1,5}$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  const fix = "Give a whole number up to 65535, or leave it out for any free port.";
  throw new Refusal("bad-flag", `--port cannot be ${JSON.stringify(text)}.`, fix);
}

interface LentByPoml extends Pick<Awaited<ReturnType<Project["poml"]>>, "contextOf" | "Refusal"> {
  engine(): Promise<typeof Poml>;
  nodeFiles: typeof nodeFiles;
}

interface LentByPlanning {
  planSettings(folder: string): ReturnType<Project["planSettings"]>;
}

/** The servers' own bundles lend these, so the CLI holds no second copy of the POML engine or of a config reader. */
function borrowed(install: Install, root: string): Pick<Project, "poml" | "planSettings"> {
  return {
    async poml() {
      const lent = loadServer<LentByPoml>(install, "poml");
      return {
        ...(await lent.engine()),
        contextOf: lent.contextOf,
        files: lent.nodeFiles(root),
        Refusal: lent.Refusal,
      };
    },
    planSettings: async () => loadServer<LentByPlanning>(install, "planning").planSettings(root),
  };
}

export const ui: Command = defineCommand({
  usage: "ui [flags]",
  description:
    "Serves a page on this machine that shows what waits for you in all of the repository's worktrees, each change with its evidence, the plans and the prompt runs. Without a terminal it is read-only.",
  flags: {
    port: { type: "string", short: "p", description: "The port to listen on. Default: any free one." },
    "no-open": { type: "boolean", description: "Print the URL, and open no browser." },
    "runs-dir": { type: "string", env: "PROMPTZILLA_RUNS_DIR", description: "As given to the pipeline server." },
    ...PROJECT_FLAGS,
  },
  async run(flags, io, install) {
    const port = portOf(flags.port);
    const home = await mainProject(await projectsAround(io.cwd, flags, io));
    if (!home) throw noProject(io);
    const stateFolder = flags["state-dir"] ? resolve(io.cwd, flags["state-dir"]) : plumblineHome(io.env);
    const project: Project = {
      home,
      worktrees: () => everyWorktree(flags, io),
      sources: SOURCES,
      host: nodeHost({ env: io.env, stateDir: flags["state-dir"] && stateFolder }),
      runs: openStateArea(flags["runs-dir"] ? resolve(io.cwd, flags["runs-dir"]) : join(stateFolder, "runs")),
      ...borrowed(install, home.files.root),
    };
    // With its output piped, the URL would reach a program and not a person.
    const canDecide = io.stdin.isTTY === true && io.stdout.isTTY === true;
    const { url, close } = await servePage(project, { port, canDecide, pageFolder: install.pageFolder, io });

    const lines = [`Plumbline for ${printable(home.files.root)}`, "", `  ${url}`, ""];
    await print(
      io.stdout,
      [...lines, canDecide ? "Whoever has this URL can decide for you. Ctrl+C ends it." : READ_ONLY].join("\n"),
    );
    if (canDecide && !flags["no-open"]) {
      const browser = await (await import("open")).default(url).catch(() => undefined);
      // With no browser to start, the printed URL is the way in.
      browser?.on("error", () => {});
    }
    await stopped(io);
    await close();
    return 0;
  },
});

import { join, resolve } from "node:path";
import { bundledSkills, nodeFiles, openStateArea } from "@plumbline/core/node";
import type { Catalog } from "@plumbline/core/skills";
import { defineProgram, type Flags, type Program, pruneCommand } from "@plumbline/server-kit/node";
import type { CommandContext } from "./commands/context.js";
import { optimizeCommand } from "./commands/optimize.js";
import { testCommand } from "./commands/test.js";
import { contextMaker } from "./context.js";
import { projectFinder } from "./project.js";
import { server } from "./server.js";
import { pipelineResume } from "./tools/pipeline-resume.js";

async function openCatalog(cwd: string, skillsDir?: string): Promise<Catalog> {
  const { loadCatalog } = await import("@plumbline/core/skills");
  const bundled = await loadCatalog(bundledSkills());
  return skillsDir ? loadCatalog(nodeFiles(resolve(cwd, skillsDir)), bundled) : bundled;
}

const prune = pruneCommand("runs", async (request, { pipeline, terminal }: CommandContext) => {
  const removed = await (await pipeline()).prune(request);
  const replies = (await import("./models/cache.js")).pruneCache(terminal.cacheFolder, request);
  return [
    ...removed.map(({ run_id, status, updated_at }) => `${run_id} (${status}, ${updated_at})`),
    ...(replies > 0 ? [`cached model replies (${replies})`] : []),
  ];
});

const FLAGS = {
  root: {
    type: "string",
    env: "PLUMBLINE_ROOT",
    description: "The project's folder. Prompts and tests are read only from it.",
  },
  "skills-dir": {
    type: "string",
    env: "PROMPTZILLA_SKILLS_DIR",
    description: "A folder of skill folders. Bundled skills that it lacks are added.",
  },
  "runs-dir": {
    type: "string",
    env: "PROMPTZILLA_RUNS_DIR",
    description: "Where runs are kept. Default: runs/ in the state folder.",
  },
  validate: { type: "boolean", description: "Check the skill catalog, print its counts and exit." },
} as const satisfies Flags;

export const program: Program = defineProgram<CommandContext, typeof FLAGS>(server, {
  flags: FLAGS,
  actions: {
    async validate({ cwd, flags }) {
      const { skills, warnings } = await openCatalog(cwd, flags["skills-dir"]);
      const assets = skills.reduce((count, skill) => count + skill.assets.size, 0);
      const names = skills.map(({ name }) => name).join(", ");
      const counts = `The catalog is valid: ${skills.length} skills and ${assets} asset${assets === 1 ? "" : "s"} (${names}).`;
      return [counts, ...warnings.map((warning) => `Warning: ${warning}.`)].join("\n");
    },
  },
  commands: [testCommand, optimizeCommand, prune],
  approve: pipelineResume,
  tokenOptional: true,

  async open({ cwd, env, stderr, flags, homeFolder }) {
    // The operator's own catalog is read now, so that a fault in it stops the start and not a run.
    const custom = flags["skills-dir"] ? await openCatalog(cwd, flags["skills-dir"]) : undefined;
    const runsDir = flags["runs-dir"] ? resolve(cwd, flags["runs-dir"]) : join(homeFolder, "runs");
    const stored = {
      ...openStateArea(runsDir),
      catalog: () => custom ?? openCatalog(cwd),
      poml: () => import("@plumbline/core/poml"),
    };
    const root = flags.root && resolve(cwd, flags.root);
    const contextOf = contextMaker(stored, projectFinder(cwd, root));
    const terminal = { cwd, env, stderr, root, stored, cacheFolder: join(homeFolder, "replies") };
    return { context: (call) => ({ ...contextOf(call), terminal: { ...terminal, signal: call.signal } }) };
  },
});

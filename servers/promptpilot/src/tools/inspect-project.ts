import { takeWithin } from "@plumbline/core/kernel";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import type { Context } from "../context.js";

export const inspectProject: Tool<Context> = defineTool({
  name: "inspect_project",
  description:
    "Learn a project before changing it: type, stack, instruction files, scripts, checks, structure and git state.",
  effect: "read",
  input: z.object({}),
  output: {
    root: "The project's folder.",
    name: "From its manifest, or else its folder.",
    description: "From its manifest.",
    projectType: "`node`, `python`, `go`, `rust`, `java`, `dotnet` and so on, or `unknown`.",
    manifests: "Those of the root, its workspace packages and its parts.",
    stack: "Languages and runtimes.",
    frameworks: "Frameworks and tools that the manifests reveal.",
    packageManager: "Such as `pnpm` or `uv`.",
    dependencies: "Those of the root package.json.",
    instructionFiles: "`AGENTS.md`, `CLAUDE.md`, the README and IDE rules.",
    scripts: "Package scripts and make targets.",
    checks: "`label`, `kind`, `command`, `cwd` and `source` of each check.",
    structure: "About 120 paths at most, with a file count for each folder.",
    fileCount: "Files that are not ignored.",
    warnings: "Present when a `package.json` is not valid JSON.",
    git: "`isRepo`, `branch`, `head`, `dirty`, `dirtyFiles`, `dirtyCount` and `recentCommits`, as they are now.",
    next: "What to do next.",
  },
  async run(_args, context: Context) {
    const [{ files, git }, project] = await Promise.all([context.workspace(), import("@plumbline/core/project")]);
    const [facts, state] = await Promise.all([project.inspectProject(files), project.gitState(git)]);
    const checks = takeWithin(
      facts.checks.map(({ definition: _, ...check }) => check),
      5_000,
    );
    const cut = checks.length < facts.checks.length ? ` checks shows ${checks.length} of ${facts.checks.length}.` : "";
    return {
      root: files.root,
      ...facts,
      checks,
      structure: takeWithin(facts.structure, 7_000),
      git: { ...state, dirtyFiles: takeWithin(state.dirtyFiles, 3_000) },
      next: `Read the instruction files, then call expand_intent with the user's request.${cut}`,
    };
  },
});

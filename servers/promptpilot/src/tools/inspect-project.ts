import { cutText, Refusal, takeWithin } from "@plumbline/core/kernel";
import type { Work } from "@plumbline/core/verdict";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import type { Context } from "../context.js";

const FIRST_STEP = "Read the instruction files, then call create_task_spec with the user's request.";

function describe({ kind, id, title, request = title, scope }: Work): object {
  const allowedFiles = scope && takeWithin(scope.allowed[0] ?? [], 1_000);
  return { kind, id, title: cutText(title, 200), request: cutText(request, 1_500), allowedFiles };
}

/** An agent that has lost its context must not start the same work again. Damaged work must not hide the project. */
async function openWorkOf(context: Context): Promise<{ work?: Work; next: string }> {
  try {
    const work = await context.currentWork();
    if (!work || work.kind === "baseline") return { next: FIRST_STEP };
    const state = work.closedUnfinished
      ? "was closed unfinished."
      : "is open. Finish its change, if that is not made yet.";
    return { work, next: `The ${work.kind} ${work.id} ${state} ${work.next} For other work, call create_task_spec.` };
  } catch (error) {
    if (error instanceof Refusal) return { next: `${FIRST_STEP} The open work cannot be read: ${error.message}` };
    throw error;
  }
}

export const inspectProject: Tool<Context> = defineTool({
  name: "inspect_project",
  description:
    "Learn a project before changing it: type, stack, instruction files, scripts, checks, structure, git state, and the open spec with its next step.",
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
    openWork: "The open spec, workflow or task: `kind`, `id`, `title`, `request` and `allowedFiles`.",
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
    const open = await openWorkOf(context);
    return {
      root: files.root,
      ...facts,
      checks,
      structure: takeWithin(facts.structure, 7_000),
      git: { ...state, dirtyFiles: takeWithin(state.dirtyFiles, 3_000) },
      ...(open.work && { openWork: describe(open.work) }),
      next: `${open.next}${cut}`,
    };
  },
});

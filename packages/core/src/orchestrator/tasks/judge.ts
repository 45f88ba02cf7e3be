// Asks the verdict about a task. What only a run can know goes in as observations; nothing is decided here.
import { writeStored } from "../../evidence/stored.js";
import type { Workspace } from "../../kernel/index.js";
import { readApprovals } from "../../verdict/approvals.js";
import { type Depth, judge, type Report, reportOf, type Work } from "../../verdict/index.js";
import type { TaskContext } from "../context.js";
import type { SavedWork } from "../git/save-work.js";
import type { Worktree } from "../git/worktree.js";
import { readTaskReport, reportPath } from "../views.js";
import { type TaskFacts, workOf } from "./work.js";

type Observations = TaskFacts["observations"];

export function factsOf({ run, job, task }: TaskContext, base: string, observations: Observations = []): TaskFacts {
  const { plan, branch } = run.settings;
  const request = [task.title, task.description].filter(Boolean).join("\n\n");
  return { plan, branch, base, request, observations, id: job.id, title: task.title, startedAt: job.startedAt };
}

async function markersLeft({ job }: TaskContext, { git, workspace }: Worktree, commit: string): Promise<Observations> {
  const prefix = workspace.git?.prefix ?? "";
  const found = await Promise.all(
    job.conflicts.map(async (path): Promise<Observations> => {
      const patch = await git.ask(["diff-tree", "--patch", "--unified=0", job.base, commit, "--", path]);
      if (!/^\+(<{7}|>{7})( |\r?$)/m.test(patch)) return [];
      const file = path.startsWith(prefix) ? path.slice(prefix.length) : path;
      const message = `${file} still has the markers of a merge conflict.`;
      return [
        {
          kind: "merge-unfinished",
          file,
          message,
          fix: "Keep what both sides meant, and remove the markers.",
          isFixed: true,
        },
      ];
    }),
  );
  return found.flat();
}

async function editsOutside({ git, workspace }: Worktree, { commit, outside }: SavedWork): Promise<Observations> {
  if (outside.length === 0) return [];
  const names = `${outside.slice(0, 5).join(", ")}${outside.length > 5 ? ` and ${outside.length - 5} more` : ""}`;
  return [
    {
      kind: "out-of-scope",
      content: [...outside, await git.ask(["ls-tree", commit, "--", ...outside.slice(0, 200)])].join("\n"),
      message: `Files outside the project's folder, ${workspace.git?.prefix}, changed. Nothing checks them: ${names}.`,
      fix: "Undo those changes, or ask the user to approve them.",
    },
  ];
}

export async function observe(context: TaskContext, worktree: Worktree, saved: SavedWork): Promise<Observations> {
  return [...(await markersLeft(context, worktree, saved.commit)), ...(await editsOutside(worktree, saved))];
}

async function reportOn({ run }: TaskContext, workspace: Workspace, work: Work, depth: Depth): Promise<Report> {
  const options = { depth, caller: { signal: run.signal }, waitMs: Number.POSITIVE_INFINITY };
  return reportOf(await judge(workspace, work, options));
}

async function kept({ run, job }: TaskContext, report: Report): Promise<Report> {
  await writeStored(run.stream.area.files, reportPath(run.stream, job.id), report);
  return report;
}

/** The verdict in the task's own worktree. The report is kept for people to read. */
export async function judgeTask(context: TaskContext, workspace: Workspace, facts: TaskFacts): Promise<Report> {
  return kept(context, await reportOn(context, workspace, workOf(facts), context.run.depth));
}

/**
 * The verdict on the merged tree, with what a person approved in the task's worktree. Every other task waits for it,
 * so the experiments on the task's tests are not repeated.
 */
export async function judgeMergedTree(context: TaskContext, workspace: Workspace, base: string): Promise<Report> {
  const { run, job } = context;
  const own = run.host.openWorktree(run.project, job.worktree);
  const work = { ...workOf(factsOf(context, base)), formerApprovals: own ? await readApprovals(own) : [] };
  const report = await reportOn(context, workspace, work, "checks");
  const proof = report.proof ?? (await readTaskReport(run.project, run.settings.plan, job.id))?.proof;
  return kept(context, { ...report, ...(proof && { proof }) });
}

import { counted } from "../kernel/counted.js";
import type { Host, Workspace } from "../kernel/index.js";
import { deleteBranch } from "./git/result-branch.js";
import { removeWorktree, worktreeName } from "./git/worktree.js";
import { isRunning, runStreams, takeOver } from "./stream.js";
import { hasId, isFinished, type TaskQueue } from "./task-queue.js";

/**
 * Removes the runs that ended before `before` and whose tasks the plan has all finished or lost: their logs, worktrees
 * and task branches. The result branch stays. Gives a line for each.
 */
export async function pruneRuns(
  project: Workspace,
  host: Host,
  queueOf: (plan: string) => Promise<TaskQueue>,
  { before, dryRun }: { before: number; dryRun: boolean },
): Promise<string[]> {
  const lines: string[] = [];
  for (const stream of await runStreams(project.shared)) {
    const state = await stream.read();
    const { settings, jobs } = state;
    if (!settings || state.updatedAt > before || isRunning(state, host)) continue;
    const open = (await (await queueOf(settings.plan)).read()).tasks.filter((task) => !isFinished(task));
    if (jobs.some(({ id }) => open.some((task) => hasId(task, id)))) continue;
    lines.push(`${settings.plan}: ${counted(jobs.length, "task")} on ${settings.branch}`);
    if (dryRun) continue;

    // As the owner, so that no run starts in what is being removed.
    await takeOver(stream, host, settings);
    await removeWorktree({ host, project }, host.worktreeFolder(worktreeName(project, settings.plan, "landing")));
    for (const { id, phase, worktree, branch, round } of jobs) {
      if (phase !== "landed") await removeWorktree({ host, project }, worktree);
      const first = branch.slice(0, branch.lastIndexOf(id) + id.length);
      for (let each = phase === "landed" ? round - 1 : round; each > 0; each--) {
        await deleteBranch(project, each === 1 ? first : `${first}-${each}`);
      }
    }
    await stream.area.files.remove(stream.folder);
    await stream.area.log.remove(stream.name);
  }
  return lines;
}

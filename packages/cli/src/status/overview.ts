// All open work of a repository as plain data. `plumbline status --json` prints this object.
import { Refusal, type Workspace } from "@plumbline/core/kernel";
import { nodeHost } from "@plumbline/core/node";
import { type RunView, readRuns } from "@plumbline/core/orchestrator";
import { openPlans, type PlanSummary } from "@plumbline/core/planning";
import {
  type Finding,
  isObstacle,
  type Verdict,
  verdictOf,
  type WorkKind,
  type WorkStatus,
  worktreeStatus,
} from "@plumbline/core/verdict";
import { SOURCES } from "../project.js";

export interface OpenPiece {
  kind: WorkKind;
  id: string;
  title: string;
  worktree: string;
  branch: string | undefined;
  startedAt: string;
  state: "open" | "paused" | "closed-unfinished" | "other-branch" | "unreadable";
  /** Null where it cannot be judged. */
  verdict: Verdict | null;
  /** The spec or workflow whose verdict it shares. */
  under?: string | undefined;
  /** Why it is paused or cannot be judged. */
  note?: string | undefined;
  findings: Finding[];
  /** What waits for a person. */
  waiting: Finding[];
}

export interface OpenPlan extends Omit<PlanSummary, "openTaskIds"> {
  /** The worst of its tasks under way, or else of the open specs and workflows. Null when there is none. */
  verdict: Verdict | null;
  /** Its latest `plumbline run`, with the tasks that it began and that are still open. */
  run?: RunView | undefined;
}

export interface Overview {
  work: OpenPiece[];
  plans: OpenPlan[];
  /** Stored work that could not be read. */
  problems: { worktree: string; message: string; fix: string }[];
}

const OVER: readonly string[] = ["landed", "dropped"];

function stateOf({ work, otherBranch, problem }: WorkStatus): OpenPiece["state"] {
  if (problem) return "unreadable";
  if (work.closedUnfinished) return "closed-unfinished";
  if (otherBranch) return "other-branch";
  return work.pause ? "paused" : "open";
}

function pieceOf({ files }: Workspace, status: WorkStatus): OpenPiece {
  const { work, assessment, otherBranch, problem, waiting } = status;
  const lead = assessment?.work;
  const isLead = lead?.kind === work.kind && lead.id === work.id;
  const lastKnown = work.readyAt && otherBranch ? "ready-for-human-review" : null;
  return {
    kind: work.kind,
    id: work.id,
    title: work.title,
    worktree: files.root,
    branch: otherBranch ?? assessment?.changes.branch,
    startedAt: work.startedAt,
    state: stateOf(status),
    verdict: assessment?.verdict ?? lastKnown,
    under: isLead ? undefined : lead?.id,
    note: problem ? `${problem.message} ${problem.fix}` : work.pause?.reason,
    findings: assessment?.findings ?? [],
    waiting: waiting.map(({ failure: _, ...finding }) => finding),
  };
}

function withOpenTasks(run: RunView | undefined, openTaskIds: readonly string[]): RunView | undefined {
  const tasks = run?.tasks.filter(({ id, state }) =>
    state === "failed" ? openTaskIds.includes(id) : !OVER.includes(state),
  );
  return run && tasks && (tasks.length > 0 || run.pid !== undefined) ? { ...run, tasks } : undefined;
}

function planOf({ openTaskIds, ...plan }: PlanSummary, work: readonly OpenPiece[], runs: readonly RunView[]): OpenPlan {
  const run = withOpenTasks(
    runs.find((each) => each.plan === plan.name),
    openTaskIds,
  );
  const judged = work.filter(({ state, verdict }) => verdict && state !== "other-branch");
  const tasks = judged.filter(({ kind, id }) => kind === "task" && openTaskIds.includes(id));
  const pieces = tasks.length > 0 ? tasks : judged.filter(({ kind }) => kind === "spec" || kind === "workflow");
  const obstacles = pieces.flatMap(({ findings }) => findings.filter(isObstacle));
  return { ...plan, verdict: pieces.length > 0 ? verdictOf(obstacles) : null, run };
}

export async function overviewOf(workspaces: readonly Workspace[]): Promise<Overview> {
  const overview: Overview = { work: [], plans: [], problems: [] };
  const noteProblem = ({ files }: Workspace, { message, fix }: Refusal): void =>
    void overview.problems.push({ worktree: files.root, message, fix });

  for (const workspace of workspaces) {
    const { pieces, problems } = await worktreeStatus(workspace, SOURCES);
    overview.work.push(...pieces.map((status) => pieceOf(workspace, status)));
    for (const problem of problems) noteProblem(workspace, problem);
  }
  for (const workspace of new Map(workspaces.map((each) => [each.shared, each])).values()) {
    try {
      const runs = await readRuns(workspace, nodeHost());
      overview.plans.push(...(await openPlans(workspace.shared.log)).map((plan) => planOf(plan, overview.work, runs)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      noteProblem(workspace, error);
    }
  }
  return overview;
}

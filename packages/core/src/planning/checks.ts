import { cutText, Refusal, takeWithin } from "../kernel/index.js";
import type { Finding } from "../verdict/index.js";
import type { Effect, PinnedCheck, Task } from "./change.js";
import type { TaskWorktree } from "./completion.js";
import { type PlanState, taskByKey } from "./state.js";
import { isFinished } from "./task-status.js";
import { excerpt, mention, some } from "./views/text.js";

export type CheckOutcome =
  | { state: "passed"; remark?: Task["remark"] }
  | { state: "failed"; report: string; findings?: readonly Finding[] }
  | { state: "not-ready"; findings: readonly Finding[] }
  | { state: "running"; pending: readonly string[] };

/** The tasks that a run is to complete. */
export interface Completion {
  plan: string;
  tasks: readonly Pick<Task, "key" | "id" | "title" | "checks" | "formerChecks">[];
}

/** What a change did to the tasks that have checks, by their keys. */
export interface TaskProgress {
  plan: string;
  started: readonly number[];
  completed: readonly number[];
  hasOpenTasks: boolean;
}

/** A project's checks. A plan works without them, but then refuses tasks that name one. */
export interface PlanChecks {
  /** Every name that a task may use, with a text that changes when what it runs does. */
  definitions(): Promise<ReadonlyMap<string, string>>;
  /** Gets fresh evidence for the named checks. Absent where commands may not run. */
  run?(names: readonly string[], completion?: Completion): Promise<CheckOutcome>;
  /** Notes where the work on a task begins, so that its completion can be judged. */
  track?(progress: TaskProgress): Promise<void>;
  /** Why the project's open spec or workflow is not ready, if it is not. */
  openWork?(): Promise<string | undefined>;
  /** Undefined for a project that is in no git repository. */
  worktree?(): Promise<TaskWorktree | undefined>;
}

export async function pinChecks(checks: PlanChecks | undefined, names: readonly string[]): Promise<PinnedCheck[]> {
  if (names.length === 0) return [];
  if (!checks) {
    throw new Refusal(
      "checks-unavailable",
      "Checks need a project on the server's own machine, and this plan has none.",
      "Leave checks out, or use a local server and pass the project's root.",
    );
  }
  const definitions = await checks.definitions();
  const known = [...definitions.keys()];
  const pins = names.map((given) => {
    const name = definitions.has(given) ? given : given.trim().toLowerCase();
    const definition = definitions.get(name);
    if (definition !== undefined) return { name, definition };
    throw new Refusal(
      "unknown-check",
      `"${excerpt(given, 80)}" is not one of this project's checks${known.length > 0 ? `: ${some(known, 30, String)}` : "; it has none"}.`,
      "Name one that the project has, never a command, or leave it out and set it with modify_task once it exists. The user can define checks in plumbline.config.json.",
    );
  });
  return [...new Map(pins.map((pin) => [pin.name, pin])).values()];
}

function assertAsPinned(tasks: readonly Task[], definitions: ReadonlyMap<string, string>): void {
  for (const task of tasks) {
    const pin = task.checks.find(({ name, definition }) => definitions.get(name) !== definition);
    if (!pin) continue;
    const current = definitions.get(pin.name);
    throw new Refusal(
      "check-changed",
      `The check "${pin.name}" of ${mention(task)} has ${current === undefined ? "been removed from the project" : "changed"} since it was pinned.\nPinned: ${pin.definition}${current === undefined ? "" : `\nNow: ${current}`}`,
      "Put the check back as it was, and see that root is the project's top folder. If the operator wants the change, set the task's checks again with modify_task; the board will show that.",
    );
  }
}

export interface PassedChecks {
  passed: readonly PinnedCheck[];
  remark?: Task["remark"];
}

/** Undefined for a change that touches no task with checks. */
export function progressOf(
  plan: string,
  state: PlanState,
  { added = [], edited = [] }: Effect,
): TaskProgress | undefined {
  const moved = edited.filter(({ to }) => to.status ?? to.checks).flatMap(({ key }) => taskByKey(state, key) ?? []);
  const touched = [...added, ...moved].filter(({ checks }) => checks.length > 0);
  if (touched.length === 0) return undefined;
  const keysWith = (status: Task["status"]): number[] =>
    touched.filter((task) => task.status === status && moved.includes(task)).map(({ key }) => key);
  const hasOpenTasks = state.tasks.some((task) => task.checks.length > 0 && !isFinished(task));
  return { plan, started: keysWith("in_progress"), completed: keysWith("completed"), hasOpenTasks };
}

function findingLines(findings: readonly Finding[]): string {
  const lines = findings
    .filter(({ area }) => area !== "checks")
    .map(({ kind, line, message, fix }) => `\n- ${kind}${line ? `, line ${line}` : ""}: ${message} ${fix}`);
  return cutText(lines.join(""), 4_000);
}

/** The pins that passed on the tree as it is now, or the checks that are still running. */
export async function runPinnedChecks(
  checks: PlanChecks | undefined,
  plan: string,
  tasks: readonly Task[],
): Promise<PassedChecks | { pending: readonly string[] }> {
  const guarded = tasks.filter((task) => task.checks.length > 0);
  const titles = some(guarded, 3, (task) => mention(task));
  if (!checks?.run) {
    throw new Refusal(
      "checks-unavailable",
      `Completing ${titles} needs checks to run, and this server cannot run them: that takes a project on its own machine and, over HTTP, a token.`,
      "Complete it through a local server, or ask the operator to set PLUMBLINE_TOKEN.",
    );
  }
  assertAsPinned(guarded, await checks.definitions());
  const pins = new Map(guarded.flatMap((task) => task.checks.map((pin) => [pin.name, pin])));
  const outcome = await checks.run([...pins.keys()], { plan, tasks: guarded });
  if (outcome.state === "passed") return { passed: [...pins.values()], remark: outcome.remark };
  if (outcome.state === "running") return { pending: outcome.pending };

  const findings = outcome.findings ?? [];
  const details = { findings: takeWithin(findings, 8_000) };
  if (outcome.state === "not-ready") {
    throw new Refusal(
      "not-ready",
      `The change for ${titles} is not ready, so no status changed.${findingLines(findings) || ` ${findings[0]?.message}`}`,
      "Deal with that and call again. Where a change is meant, ask the user to run `plumbline approve` in a terminal.",
      details,
    );
  }
  throw new Refusal(
    "check-failed",
    `Checks did not pass for ${titles}, so no status changed.\n${cutText(outcome.report, 10_000)}${findingLines(findings)}`,
    "Fix the cause and call again, or mark the task failed with a note.",
    details,
  );
}

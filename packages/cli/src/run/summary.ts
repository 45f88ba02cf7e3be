// What a person reads when they come back: what landed, what did not and why, and what to type next.
import type { QueuedTask, RunView, TaskView } from "@plumbline/core/orchestrator";
import { type Io, shellWord } from "@plumbline/server-kit/node";
import type { Palette } from "../colours.js";
import { shortened } from "./progress.js";

const MOST_LISTED = 15;

const GROUPS = {
  parked: "Parked for you",
  failed: "Failed",
  interrupted: "Interrupted",
  elsewhere: "In progress elsewhere",
  waiting: "Not begun",
} as const;

interface Row {
  task: QueuedTask;
  view: TaskView | undefined;
}

const isFinished = ({ status }: QueuedTask): boolean => status === "completed" || status === "cancelled";

export function isComplete(tasks: readonly QueuedTask[]): boolean {
  return tasks.every(isFinished);
}

function groupOf({ task, view }: Row): keyof typeof GROUPS {
  if (view?.state === "parked" || view?.state === "interrupted") return view.state;
  if (task.status === "failed") return "failed";
  return task.status === "in_progress" ? "elsewhere" : "waiting";
}

function rowLines(row: Row, colours: Palette): string[] {
  const { task, view } = row;
  const head = `  ${shortened(task.title, 80)} ${colours.dim(`[${task.id}]`)}`;
  if (!view || (groupOf(row) !== "parked" && groupOf(row) !== "failed")) return [head];
  const places = [view.branch && `Branch: ${view.branch}`, `Log: ${view.logFile}`].filter(Boolean);
  return [head, `    ${shortened(view.reason ?? "", 400)}`, ...places.map((place) => colours.dim(`    ${place}`))];
}

function nextSteps(run: RunView, open: readonly Row[], landed: number, { argv }: Pick<Io, "argv">): string[] {
  const has = (group: keyof typeof GROUPS): boolean => open.some((row) => groupOf(row) === group);
  const again = ["plumbline run", ...argv.filter((word) => word !== "--retry").map(shellWord)].join(" ");
  const isHeldUp = has("parked") || has("failed") || has("elsewhere");
  const branch = shellWord(run.branch);
  const steps = [
    has("parked") && ["Decide on what is parked:", "plumbline approve"],
    (has("parked") || has("interrupted") || (has("waiting") && !isHeldUp)) && ["Go on:", again],
    has("failed") && ["Try what failed again:", `${again} --retry`],
    landed > 0 && ["Review the result:", `git log --patch HEAD..${branch}`],
    landed > 0 && ["Merge it:", `git merge ${branch}`],
  ].filter((step) => step !== false);
  const width = Math.max(...steps.map(([label = ""]) => label.length));
  return steps.map(([label = "", command]) => `${label.padEnd(width)} ${command}`);
}

export function summaryText(
  run: RunView,
  tasks: readonly QueuedTask[],
  io: Pick<Io, "argv">,
  colours: Palette,
): string {
  const views = new Map(run.tasks.map((view) => [view.id, view]));
  const rows = tasks.map((task) => ({
    task,
    view: [task.id, ...task.formerIds].flatMap((id) => views.get(id) ?? [])[0],
  }));
  const open = rows.filter(({ task }) => !isFinished(task));
  const landed = rows.filter(({ task, view }) => isFinished(task) && view?.state === "landed").length;
  const total = landed + open.length;
  const headline =
    total === 0
      ? "Every task of the plan was finished already."
      : `${landed} of ${total} ${total === 1 ? "task" : "tasks"} landed on ${run.branch}.`;

  const groups = Object.entries(GROUPS).map(([group, title]) => {
    const members = open.filter((row) => groupOf(row) === group);
    const more = members.length > MOST_LISTED ? [`  … and ${members.length - MOST_LISTED} more`] : [];
    const lines = members.slice(0, MOST_LISTED).flatMap((row) => rowLines(row, colours));
    return members.length > 0 ? [colours.bold(title), ...lines, ...more] : [];
  });
  return [
    [colours.bold(colours[open.length > 0 ? "yellow" : "green"](headline))],
    ...groups,
    nextSteps(run, open, landed, io),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

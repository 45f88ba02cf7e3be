import { cutText } from "@plumbline/core/kernel";
import type { RunView } from "@plumbline/core/orchestrator";
import { type Finding, isObstacle, printable, READY, type Verdict } from "@plumbline/core/verdict";
import type { Palette } from "../colours.js";
import type { OpenPiece, OpenPlan, Overview } from "./overview.js";

const MOST_LINES = 5;

const STATES: Readonly<Record<OpenPiece["state"], string>> = {
  open: "",
  paused: ", paused",
  "closed-unfinished": ", closed unfinished",
  "other-branch": ", on another branch",
  unreadable: "",
};

const oneLine = (text: string, chars: number): string => printable(cutText(text.replace(/\s+/g, " "), chars));

function verdictWords(verdict: Verdict | null, colours: Palette): string {
  if (verdict === null) return colours.dim("not judged");
  if (verdict === READY) return colours.green(verdict);
  return verdict === "blocked" ? colours.red(verdict) : colours.yellow(verdict);
}

function listed(label: string, messages: readonly string[]): string[] {
  const more = messages.length > MOST_LINES ? [`    … and ${messages.length - MOST_LINES} more`] : [];
  return [...messages.slice(0, MOST_LINES).map((message) => `    ${label}: ${oneLine(message, 200)}`), ...more];
}

function toFix({ findings, waiting }: OpenPiece): Finding[] {
  return findings.filter((finding) => isObstacle(finding) && !waiting.some(({ id }) => id === finding.id));
}

function pieceLines(piece: OpenPiece, colours: Palette): string[] {
  const { kind, id, title, verdict, state, under, branch, note, waiting } = piece;
  const place = state === "other-branch" ? ` (${printable(branch ?? "")})` : "";
  const head = `  ${colours.bold(`${kind} ${printable(id)}`)}: ${verdictWords(verdict, colours)}${STATES[state]}${place}`;
  const lines = [head, `    ${oneLine(title, 100)}`, ...(note ? [`    ${oneLine(note, 600)}`] : [])];
  if (under) return [...lines, `    Judged with ${printable(under)}.`];
  return [
    ...lines,
    ...listed(
      colours.red("Waits for you"),
      waiting.map(({ message }) => message),
    ),
    ...listed(
      "To fix",
      toFix(piece).map(({ message }) => message),
    ),
  ];
}

function runLines({ agent, branch, state, problem, tasks, attempts }: RunView): string[] {
  const rows = tasks.map(({ id, title, state: taskState, attempt, reason }) => {
    const detail =
      taskState === "failed" || taskState === "parked" ? `: ${reason}` : `, attempt ${attempt} of ${attempts}`;
    return `${oneLine(title, 60)} [${id}] is ${taskState}${detail}`;
  });
  return [
    `    Run of ${printable(agent)} on ${printable(branch)}: ${state}${problem ? `. ${oneLine(problem, 300)}` : ""}`,
    ...listed("Task", rows),
  ];
}

function planLines({ name, goal, tasks, verdict, run }: OpenPlan, colours: Palette): string[] {
  const counts = Object.entries(tasks).flatMap(([status, count]) =>
    count > 0 ? `${count} ${status.replace("_", " ")}` : [],
  );
  return [
    `  ${colours.bold(`plan ${printable(name)}`)}: ${verdictWords(verdict, colours)}`,
    `    ${goal ? `${oneLine(goal, 100)}: ` : ""}${counts.join(", ") || "no tasks"}`,
    ...(verdict && verdict !== READY ? ["    That is the verdict on the open work above."] : []),
    ...(run ? runLines(run) : []),
  ];
}

function nextSteps(work: readonly OpenPiece[]): string[] {
  const isWaiting = work.some(({ waiting, state }) => waiting.length > 0 || state === "paused");
  const needsFixes = work.some((piece) => toFix(piece).length > 0);
  return [
    ...(needsFixes
      ? ["Run `plumbline verify` in that folder: it runs the checks, and says how to fix each finding."]
      : []),
    isWaiting ? "Run `plumbline approve` to go through what waits for you." : "Nothing waits for you.",
  ];
}

export function overviewText({ work, plans, problems }: Overview, colours: Palette): string {
  if (work.length + plans.length + problems.length === 0) {
    return "No spec, workflow or plan is open. `plumbline verify` judges the present change without one.";
  }
  const worktrees = [...new Set(work.map(({ worktree }) => worktree))].map((worktree) => {
    const pieces = work.filter((piece) => piece.worktree === worktree);
    const branch = pieces.find(({ state, branch }) => branch && state !== "other-branch")?.branch;
    return [
      printable(`${worktree}${branch ? ` (${branch})` : ""}`),
      ...pieces.flatMap((piece) => pieceLines(piece, colours)),
    ];
  });
  const blocks = [
    ...worktrees,
    ...(plans.length > 0 ? [["Plans", ...plans.flatMap((plan) => planLines(plan, colours))]] : []),
    ...problems.map(({ message, fix }) => [colours.red("Cannot be read"), `  ${printable(`${message} ${fix}`)}`]),
    nextSteps(work),
  ];
  return blocks.map((lines) => lines.join("\n")).join("\n\n");
}

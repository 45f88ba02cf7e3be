import { cutText } from "../../kernel/index.js";
import type { Job } from "../state.js";
import type { ClaimedTask } from "../task-queue.js";

const MOST_DEPENDENCIES = 30;
const NOTE_CHARS = 1_500;
const FEEDBACK_CHARS = 20_000;

const RULES = [
  "Do this task only, by editing the files in the current folder. It is a git worktree of your own.",
  "Nobody can answer questions. Where something is unclear, make a sensible choice and say so.",
  "Do not commit, switch branches, push, or update the plan: that is done for you.",
  "When you exit, the project's checks are run and your change is reviewed. Changing nothing is a failure.",
  "Do not weaken, skip or delete tests or checks to make them pass.",
  "End with a few sentences on what you did. The tasks that build on this one get them.",
];

function section(heading: string, ...parts: (string | undefined)[]): string[] {
  const body = parts.filter(Boolean).join("\n\n");
  return body ? [`# ${heading}\n\n${body}`] : [];
}

function dependencyLines({ dependencies }: ClaimedTask): string {
  const lines = dependencies
    .slice(-MOST_DEPENDENCIES)
    .map(({ title, note }) => `- ${title}${note && `: ${cutText(note, NOTE_CHARS).replaceAll("\n", "\n  ")}`}`);
  const more = dependencies.length - lines.length;
  return [...lines, ...(more > 0 ? [`- and ${more} earlier ones`] : [])].join("\n");
}

export function promptFor(task: ClaimedTask, job: Job, attempts: number): string {
  const wasInterrupted = job.phase === "working";
  return [
    ...section("Your task", task.title, task.description),
    ...section("The goal that it serves", task.goal?.title, task.goal?.description),
    ...section("Finished before it", dependencyLines(task)),
    ...section(
      `Attempt ${job.failures + 1} of ${attempts}`,
      job.feedback && cutText(job.feedback, FEEDBACK_CHARS),
      wasInterrupted ? "The last attempt was interrupted." : undefined,
      job.feedback || wasInterrupted ? "The work so far is still in the folder: `git status` shows it." : undefined,
    ),
    ...section("Rules", RULES.map((rule) => `- ${rule}`).join("\n")),
  ].join("\n\n");
}

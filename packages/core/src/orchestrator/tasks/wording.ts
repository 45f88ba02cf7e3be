// A task's verdict in the words of a progress line, and of its commit.
import { cutText } from "../../kernel/index.js";
import { isObstacle, type Report } from "../../verdict/index.js";
import { CHANNEL_WORDS, proofLine } from "../../verdict/reports/report.js";
import type { TaskContext } from "../context.js";

const SUBJECT_CHARS = 100;
const MOST_LISTED = 10;

export function oneLine(text: string, maxChars = 300): string {
  return cutText(text.replace(/\s+/g, " ").trim(), maxChars);
}

/** The gravest finding, and how many others stand in the way. */
export function reasonOf({ findings, summary }: Report): string {
  const [first, ...others] = findings.filter(isObstacle);
  return `${oneLine(first?.message ?? summary)}${others.length > 0 ? ` (and ${others.length} more)` : ""}`;
}

function listed(label: string, items: readonly string[]): string[] {
  const more = items.length > MOST_LISTED ? [`- and ${items.length - MOST_LISTED} more`] : [];
  return [...items.slice(0, MOST_LISTED).map((item) => `- ${label}: ${oneLine(item)}`), ...more];
}

function evidenceLines({ summary, checks, approved, findings, proof }: Report): string[] {
  const results = checks.map(({ label, command, state, totals }) => {
    const counts = Object.entries(totals ?? {}).flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : []));
    return `- Check ${label} ${state}${counts.length > 0 ? ` (${counts.join(", ")})` : ""}: ${oneLine(command)}`;
  });
  const approvals = approved.map(({ message, channel, by }) => `${message} (${by}, ${CHANNEL_WORDS[channel]})`);
  const notices = findings.map(({ message }) => message);
  return [
    `Verdict on the merged tree: ${summary}`,
    ...results,
    ...(proof ? [`- ${oneLine(proofLine(proof))}`] : []),
    ...listed("Approved", approvals),
    ...listed("Notice", notices),
  ];
}

export function commitMessage({ run, job, task }: TaskContext, report: Report): string {
  const title = task.title.replace(/\s+/g, " ");
  const subject = title.length > SUBJECT_CHARS ? `${[...title].slice(0, SUBJECT_CHARS).join("")}…` : title;
  // Quoted, so that the agent's words can pass for neither the evidence nor a trailer.
  const said = job.note && `The agent said:\n${job.note.replace(/^/gm, "> ")}`;
  const trailers = [
    `Plumbline-Plan: ${run.settings.plan}`,
    `Plumbline-Task: ${job.id}`,
    `Plumbline-Agent: ${run.profile.name}`,
    `Plumbline-Attempt: ${job.failures + 1}`,
  ];
  const evidence = run.mask(evidenceLines(report).join("\n"));
  return `${[subject, evidence, said, trailers.join("\n")].filter(Boolean).join("\n\n")}\n`;
}

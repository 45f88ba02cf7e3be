import { SYSTEM_HEADINGS, TASK_LABELS } from "../../src/pipeline/contracts/draft.js";

export const PROMPT = "Summarize {{report}} for the execs in 100 words.";
export const ADVICE = ["Name the reader's decision.", "Give the output a shape.", "Say what to do with gaps."];

const numbered = (lines: string[]) => lines.map((line, index) => `${index + 1}. ${line}`).join("\n");

export function scorecard(score: number, recommendations = score >= 9 ? [] : ADVICE) {
  return `Section Ratings
- Goal: 9/10 — the task is stated first
- Format: ${score}/10 — the shape is only implied

Overall Rating: ${score}/10 — usable as it stands

Verdict: ${score >= 9 ? "STOP" : "CONTINUE"}

Recommendations
${numbered(recommendations) || "None."}
`;
}

export function rewrite(body: string, entries = ADVICE.map(() => "APPLIED — in the first line")) {
  return `<!-- BEGIN BODY -->\n${body}\n<!-- END BODY -->\n\nRec-application checklist\n${numbered(entries)}\n`;
}

export function draft(context = "{{report}}") {
  const system = SYSTEM_HEADINGS.map((heading) => `## ${heading}\nBe exact.`).join("\n\n");
  const task = TASK_LABELS.map((label) => `${label} ${label === "CONTEXT:" ? context : "Summarize."}`).join("\n");
  return `=== SYSTEM PROMPT ===\n${system}\n\n=== TASK PROMPT ===\n${task}\n`;
}

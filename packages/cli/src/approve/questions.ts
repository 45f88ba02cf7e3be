// Puts what waits in one piece of work to the person, a file or a finding at a time.
import type { Workspace } from "@plumbline/core/kernel";
import {
  type Assessment,
  approve,
  type Decision,
  findingLines,
  groupDecisions,
  printable,
  waitingDecisions,
} from "@plumbline/core/verdict";
import type { Palette } from "../colours.js";
import type { Terminal } from "./terminal.js";

const DIFF_LINES = 80;
const OUTPUT_LINES = 25;

export interface Tally {
  approved: number;
  left: number;
}

function paintedDiff(lines: readonly string[], colours: Palette): string[] {
  return lines.map((line) => {
    if (line.startsWith("@@")) return colours.dim(line);
    if (line.startsWith("+")) return colours.green(line);
    return line.startsWith("-") ? colours.red(line) : line;
  });
}

/** Of a long diff, the hunks that the findings are in come first. */
function diffExcerpt(patch: string, lines: readonly number[]): string[] {
  const hunks = printable(patch.trimEnd()).split(/\n(?=@@ )/);
  const holdsFinding = (hunk: string): boolean => {
    const [, start, count] = /^@@ \S+ \+(\d+),(\d+)/.exec(hunk) ?? [];
    return lines.some((line) => line >= Number(start) && line < Number(start) + Number(count));
  };
  const all = hunks.flatMap((hunk) => hunk.split("\n"));
  if (all.length <= DIFF_LINES) return all;
  const ordered = [...hunks.filter(holdsFinding), ...hunks.slice(1).filter((hunk) => !holdsFinding(hunk))];
  const shown = ordered.flatMap((hunk) => hunk.split("\n")).slice(0, DIFF_LINES);
  return [...shown, `… ${all.length - shown.length} more lines`];
}

async function evidenceOf(
  { changes, checks }: Assessment,
  group: readonly Decision[],
  colours: Palette,
): Promise<string[]> {
  const [{ file, check, area } = {}] = group;
  if (area === "checks") {
    const output = checks.find((status) => status.check.label === check)?.result?.output ?? "";
    return output ? printable(output).split("\n").slice(0, OUTPUT_LINES) : [];
  }
  const [diff] = file ? await changes.diffs([file]) : [];
  return diff
    ? paintedDiff(
        diffExcerpt(
          diff.patch,
          group.flatMap(({ line }) => line ?? []),
        ),
        colours,
      )
    : [];
}

function questionOf(group: readonly Decision[]): string {
  if (group.some(({ kind }) => kind === "closed-unfinished")) return "Confirm that it may stay unfinished?";
  if (group[0]?.kind === "assertion-changed") return "Is the behaviour meant to change like this? Approve?";
  return group.some(({ area }) => area === "checks") ? "Accept that it fails?" : "Approve?";
}

/** True once the group is settled. */
async function askAbout(
  workspace: Workspace,
  assessment: Assessment,
  group: Decision[],
  terminal: Terminal,
): Promise<boolean> {
  const { colours } = terminal;
  const isApprovable = group.every(({ approvable }) => approvable !== false);
  const question = group.find(({ kind }) => kind === "question-open");
  // The fix is written for the agent. A person needs it only where approving is no way on.
  const described = group.flatMap((each) =>
    findingLines({ ...each, fix: isApprovable || question ? "" : each.fix }, colours),
  );
  terminal.say(["", ...described, ...(await evidenceOf(assessment, group, colours)).map((line) => `    ${line}`)]);

  if (question) {
    const answer = await terminal.ask("Your answer (Enter skips): ");
    if (answer) await assessment.work.answer?.(question.id, answer);
    return answer !== "";
  }
  if (!isApprovable || !(await terminal.confirm(questionOf(group)))) return false;
  await approve(workspace, assessment, group, { channel: "terminal", at: new Date().toISOString() });
  return true;
}

export async function askAll(
  workspace: Workspace,
  assessment: Assessment,
  terminal: Terminal,
  tally: Tally,
): Promise<void> {
  // Used-up retries are settled by accepting the failure, or by the agent mending it.
  const waiting = waitingDecisions(assessment).filter(({ kind }) => kind !== "retries-used-up");
  const closing = waiting.filter(({ kind }) => kind === "closed-unfinished");
  const groups = groupDecisions(waiting.filter((decision) => !closing.includes(decision)));
  if (closing.length > 0) {
    if (!terminal.hasLeft && (await askAbout(workspace, assessment, closing, terminal))) {
      // The spec is over, and its scope with it.
      tally.approved++;
      return;
    }
    tally.left++;
  }
  for (const group of groups) {
    const isSettled = !terminal.hasLeft && (await askAbout(workspace, assessment, group, terminal));
    tally[isSettled ? "approved" : "left"] += group.length;
  }

  const { pause } = assessment.work;
  if (!pause) return;
  if (!terminal.hasLeft) terminal.say(["", `  ${printable(pause.reason)}`]);
  const goesOn = !terminal.hasLeft && (await terminal.confirm("Let it go on?"));
  if (goesOn) await pause.resume?.("terminal");
  tally[goesOn ? "approved" : "left"]++;
}

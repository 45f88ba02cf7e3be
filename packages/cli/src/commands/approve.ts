import { cutText, Refusal, type Workspace } from "@plumbline/core/kernel";
import { parkedTask } from "@plumbline/core/orchestrator";
import { turnsAwaitingApproval } from "@plumbline/core/turns";
import {
  type Assessment,
  assess,
  chooseWork,
  nameOf,
  printable,
  type Work,
  waitingDecisions,
  worktreeStatus,
} from "@plumbline/core/verdict";
import { print } from "@plumbline/server-kit/node";
import { followUp } from "../approve/parked.js";
import { askAll, type Tally } from "../approve/questions.js";
import { openTerminal, type Terminal } from "../approve/terminal.js";
import { type Command, defineCommand } from "../command.js";
import { everyWorktree, mainProject, noProject, PROJECT_FLAGS, projectsAround, SOURCES } from "../project.js";

/** The work that leads each verdict in a worktree, the latest first. */
async function leadingWork(workspace: Workspace): Promise<Work[]> {
  const { pieces, problems } = await worktreeStatus(workspace, SOURCES);
  if (problems[0]) throw problems[0];
  return [...new Set(pieces.flatMap(({ assessment }) => assessment?.work ?? []))].reverse();
}

async function goThrough(workspace: Workspace, work: Work, terminal: Terminal, tally: Tally, asked: Set<string>) {
  const all = await assess(workspace, work);
  // Two pieces of work can share a finding, and a no is asked for only once too.
  const assessment: Assessment = { ...all, findings: all.findings.filter(({ id }) => !asked.has(id)) };
  const waiting = waitingDecisions(assessment);
  if (waiting.length === 0 && !work.pause) return;
  for (const { id } of waiting) asked.add(id);

  const title =
    work.kind === "change" ? work.title : `${nameOf(work)}: ${cutText(work.title.replace(/\s+/g, " "), 100)}`;
  if (!terminal.hasLeft) terminal.say(["", terminal.colours.bold(printable(title)), printable(workspace.files.root)]);
  await askAll(workspace, assessment, terminal, tally);
}

function lastLine({ approved, left }: Tally): string {
  if (approved + left === 0) return "Nothing waits for you.";
  if (left === 0) return `Approved ${approved}. Nothing else waits for you.`;
  return `Approved ${approved}; ${left} still ${left === 1 ? "waits" : "wait"}.`;
}

export const approve: Command = defineCommand({
  usage: "approve [flags]",
  description:
    "Goes through all that waits for a person in the repository's worktrees, one file or finding at a time, with its diff. An approval holds in every server, for as long as that change stays as it was shown; one for a file outside a spec's scope adds that file to the scope. It needs a terminal.",
  flags: PROJECT_FLAGS,
  async run(flags, io) {
    if (!io.stdin.isTTY) {
      throw new Refusal(
        "needs-terminal",
        "approve takes a person's decision, so it needs a terminal (a TTY), and its input is not one.",
        "Ask the user to run `plumbline approve` in their own terminal.",
      );
    }
    const here = await mainProject(await projectsAround(io.cwd, flags, io));
    if (!here) throw noProject(io);

    const terminal = openTerminal(io);
    const tally: Tally = { approved: 0, left: 0 };
    let sentBack = 0;
    try {
      for (const workspace of await everyWorktree(flags, io)) {
        const asked = new Set<string>();
        const [parked, leftBefore] = [await parkedTask(workspace), tally.left];
        for (const work of await leadingWork(workspace)) await goThrough(workspace, work, terminal, tally, asked);
        if (parked && (await followUp(workspace, parked, tally.left === leftBefore, terminal))) {
          tally.left = leftBefore;
          sentBack++;
        }
        // With no open work, what `verify` finds here waits too. A spec that was just closed may have left some.
        const isHere = workspace.files.root === here.files.root && workspace.git;
        const work = isHere ? await chooseWork(workspace, { sources: SOURCES }) : undefined;
        if (work?.kind === "change") await goThrough(workspace, work, terminal, tally, asked);
        for (const turn of await turnsAwaitingApproval(workspace))
          await goThrough(workspace, turn, terminal, tally, asked);
      }
    } finally {
      terminal.close();
    }
    const returned = sentBack > 0 ? `Sent back ${sentBack}. ` : "";
    await print(io.stdout, `${tally.approved + tally.left + sentBack > 0 ? "\n" : ""}${returned}${lastLine(tally)}`);
    return 0;
  },
});

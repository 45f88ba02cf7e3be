import type { ApprovalChannel, Workspace } from "@plumbline/core/kernel";
import { CONFIG_FILE, detectChecks } from "@plumbline/core/project";
import {
  approve,
  assess,
  currentWork,
  plainChange,
  type Trial,
  tryChecks,
  waitingDecisions,
} from "@plumbline/core/verdict";
import { type Io, print } from "@plumbline/server-kit/node";
import { openTerminal } from "../approve/terminal.js";
import { coloursFor } from "../colours.js";
import { type Command, defineCommand } from "../command.js";
import { checkLines, NO_CHECKS, settingLines, stillFailing, trialLines } from "../init/text.js";
import { openProgress } from "../progress.js";
import { mainProject, noProject, PROJECT_FLAGS, projectsAround, SOURCES } from "../project.js";
import { json } from "../setup/json.js";

const EMPTY_CONFIG = '{\n  "version": 1\n}\n';
const NEXT = "`plumbline verify` judges a change, and `plumbline setup` connects your coding agent.";

const FLAGS = {
  "dry-run": { type: "boolean", description: "Run the checks, but write no config." },
  ...PROJECT_FLAGS,
} as const;

/** A change that is under way may be why a check fails, and must not get that check turned off. */
async function isUntouched(workspace: Workspace): Promise<boolean> {
  if (await currentWork(workspace, SOURCES)) return false;
  if (!workspace.git) return true;
  return (await assess(workspace, await plainChange(workspace))).changedFiles.length === 0;
}

async function writeSettings({ files }: Workspace, trials: readonly Trial[]): Promise<void> {
  let text = (await files.stat(CONFIG_FILE)) ? await files.readText(CONFIG_FILE) : EMPTY_CONFIG;
  for (const { check, setting } of trials.toReversed()) {
    const isPlain = setting && Object.keys(setting).length === 1;
    text = json.merge(text, ["checks"], { [check.label]: isPlain ? setting.command : setting });
  }
  await files.write(CONFIG_FILE, text, { overwrite: true });
}

/** Until it is committed, the new config would hold up the next change as an edit to the checks. */
async function approveConfig(workspace: Workspace, channel: ApprovalChannel): Promise<void> {
  const assessment = await assess(workspace, await plainChange(workspace));
  const own = waitingDecisions(assessment).filter(({ kind }) =>
    ["plumbline-config-changed", "check-script-changed"].includes(kind),
  );
  await approve(workspace, assessment, own, {
    channel,
    at: new Date().toISOString(),
    note: "Written by plumbline init",
  });
}

async function mayWrite(io: Io): Promise<boolean> {
  if (!io.stdin.isTTY) return true;
  const terminal = openTerminal(io);
  return terminal.confirm(`Write ${CONFIG_FILE}?`).finally(terminal.close);
}

export const init: Command = defineCommand({
  usage: "init [flags]",
  description: [
    `Shows the project's checks, runs them once, and writes ${CONFIG_FILE} if they need one.`,
    "It gives a slow check more time, and replaces or turns off one that cannot pass. It never turns off tests.",
    "Exit code 0: every check that stays passes. 1: one does not, or there is none.",
  ].join("\n"),
  flags: FLAGS,
  async run(flags, io) {
    const say = (...lines: string[]): Promise<void> => print(io.stdout, lines.join("\n"));
    const workspace = await mainProject(await projectsAround(io.cwd, flags, io));
    if (!workspace) throw noProject(io);
    const checks = await detectChecks(workspace.files);
    if (checks.length === 0) return say(NO_CHECKS).then(() => 1);
    await say(`Checks of ${workspace.files.root}:`, ...checkLines(checks, coloursFor(io)));

    const { progress, clear } = openProgress(io);
    const options = { isUntouched: await isUntouched(workspace), caller: { signal: io.stop, progress } };
    const trials = await tryChecks(workspace, checks, options).finally(clear);
    await say("", ...trialLines(trials, coloursFor(io)));

    const changed = trials.filter(({ setting }) => setting !== undefined);
    if (changed.length > 0) await say("", `The checks need a ${CONFIG_FILE} in which:`, ...settingLines(changed));
    const isWritten = changed.length > 0 && !flags["dry-run"] && (await mayWrite(io));
    if (isWritten) {
      await writeSettings(workspace, changed);
      if (options.isUntouched && workspace.git) await approveConfig(workspace, io.stdin.isTTY ? "terminal" : "relayed");
      await say(`Wrote ${CONFIG_FILE}. Commit it.`);
    } else if (changed.length > 0) await say("Nothing was written.");

    const failing = trials.filter(
      ({ result, replacement, setting }) => result.status !== "passed" && !replacement && setting !== false,
    );
    if (failing.length > 0) return say("", stillFailing(failing, options.isUntouched)).then(() => 1);
    if (changed.length > 0 && !isWritten) return changed.some(({ result }) => result.status !== "passed") ? 1 : 0;
    const hasTests = checks.some(({ kind }) => kind === "test");
    if (changed.length === 0) await say("", "Every check passes, so there is nothing to configure.");
    if (!hasTests) await say(`No check runs tests. If the project has some, name their command in ${CONFIG_FILE}.`);
    return say(NEXT).then(() => 0);
  },
});

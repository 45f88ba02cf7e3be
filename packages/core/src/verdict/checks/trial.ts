// Runs a project's checks once, to find the config under which they can pass.
import { type CheckResult, openEvidence, type RunOptions } from "../../evidence/index.js";
import type { Workspace } from "../../kernel/index.js";
import { alternativesTo } from "../../project/checks/detect.js";
import { readOnlyCommand } from "../../project/checks/scripts.js";
import { openRoot } from "../../project/folder.js";
import { type Check, CONFIG_FILE } from "../../project/index.js";

const TRIAL_TIMEOUT_MS = 1_800_000;
/** Half of the usual limit: a check this slow would exceed it on a busy machine. */
const SLOW_MS = 150_000;
const MINUTE_MS = 60_000;

export interface Trial {
  check: Check;
  result: CheckResult;
  /** A command for the same job that passed where the check's own did not. */
  replacement?: { command: string; result: CheckResult } | undefined;
  /** What the config should hold under the check's label. */
  setting?: false | { command: string; cwd?: string; timeoutMs?: number } | undefined;
}

export interface TrialOptions extends Pick<RunOptions, "caller"> {
  /** No change is under way, so a failure is the project's own and not that change's. */
  isUntouched: boolean;
}

type Run = (check: Check) => Promise<CheckResult>;

function hasPassed({ result, replacement }: Trial): boolean {
  return result.status === "passed" || replacement !== undefined;
}

/** Whether another command could be the cure. For failing tests it would only be a way around them. */
function mayReplace({ check, result }: Trial, isUntouched: boolean): boolean {
  const hasFailingTests = result.failingTests.length > 0 || !!result.totals?.failed;
  return check.source !== CONFIG_FILE && !hasFailingTests && (isUntouched || !!result.lacksProgram);
}

async function replacementFor({ files }: Workspace, check: Check, run: Run): Promise<Trial["replacement"]> {
  for (const alternative of await alternativesTo(files, check)) {
    if (await readOnlyCommand(await (await openRoot(files)).open(check.cwd), alternative.command)) continue;
    const result = await run(alternative);
    if (result.status === "passed") return { command: alternative.command, result };
  }
  return undefined;
}

/** Trying the checks must not rewrite the person's files. */
async function firstTrial({ files }: Workspace, check: Check, run: Run): Promise<Trial> {
  const folder = await (await openRoot(files)).open(check.cwd);
  const command = check.source === CONFIG_FILE ? undefined : await readOnlyCommand(folder, check.command);
  if (!command) return { check, result: await run(check) };
  const result = await run({ ...check, command });
  return result.status === "passed" ? { check, result, replacement: { command, result } } : { check, result };
}

function entryFor({ command, cwd }: Check): { command: string; cwd?: string } {
  return { command, ...(cwd !== "." && { cwd }) };
}

/** A setting under the name of a kind replaces every detected check of that kind, so the others must be named too. */
function isHiddenBySetting({ check, setting }: Trial, trials: readonly Trial[]): boolean {
  const isKindSet = trials.some((other) => other.check.label === check.kind && other.setting !== undefined);
  return isKindSet && setting === undefined && check.source !== CONFIG_FILE;
}

function settingFor(trial: Trial, mayTurnOff: boolean): Trial["setting"] {
  const { check, result, replacement } = trial;
  if (check.source === CONFIG_FILE) return undefined;
  if (!hasPassed(trial) && mayTurnOff && check.kind !== "test" && !result.problem) return false;
  if (!replacement && result.status === "timed-out") return undefined;
  const { durationMs } = replacement?.result ?? result;
  if (!replacement && durationMs < SLOW_MS) return undefined;
  return {
    ...entryFor({ ...check, command: replacement?.command ?? check.command }),
    ...(durationMs >= SLOW_MS && { timeoutMs: Math.ceil((3 * durationMs) / MINUTE_MS) * MINUTE_MS }),
  };
}

/** A test check is never turned off, and a check that the config already names is left as it is. */
export async function tryChecks(
  workspace: Workspace,
  checks: readonly Check[],
  options: TrialOptions,
): Promise<Trial[]> {
  const { caller, isUntouched } = options;
  const run: Run = async (check) => {
    const patient = { timeoutMs: check.source === CONFIG_FILE ? undefined : TRIAL_TIMEOUT_MS, ...check };
    const { results } = await openEvidence(workspace).run([patient], { caller, force: true, waitMs: Infinity });
    return results[0] as CheckResult;
  };
  const trials: Trial[] = [];
  for (const check of checks) trials.push(await firstTrial(workspace, check, run));

  const lastBuild = trials.findLastIndex(({ check, result }) => check.kind === "build" && result.status === "passed");
  for (const [at, trial] of trials.entries()) {
    // It may have needed what a later build made, or have rewritten a file that is now as it wants it.
    const deservesAnother = at < lastBuild || trial.result.problem === "edited-during-run";
    if (!hasPassed(trial) && deservesAnother) Object.assign(trial, await firstTrial(workspace, trial.check, run));
    if (hasPassed(trial) || !mayReplace(trial, isUntouched)) continue;
    trial.replacement = await replacementFor(workspace, trial.check, run);
  }

  // While the tests cannot pass, the project may just not be installed, and every other failure may come from that.
  const tests = trials.filter(({ check }) => check.kind === "test");
  const isInstalled = tests.length > 0 ? tests.every(hasPassed) : trials.some(hasPassed);
  for (const trial of trials)
    trial.setting = settingFor(trial, isInstalled && (isUntouched || !!trial.result.lacksProgram));
  return trials.map((trial) =>
    isHiddenBySetting(trial, trials) ? { ...trial, setting: entryFor(trial.check) } : trial,
  );
}

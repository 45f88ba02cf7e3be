// Loading Vitest takes longer than running a few test files, so one process runs the same command for every break.
import type { Workspace } from "../../../kernel/index.js";
import type { CheckCommand } from "../../types.js";
import type { Edits, Trial } from "../lab.js";
import { runOnce } from "../run-once.js";
import { openSession, type Session } from "./session.js";
import { VITEST_HOST } from "./vitest-host.js";

/** A narrowed command that calls Vitest itself, perhaps after some variables. */
const VITEST_CALL = /^((?:\w+=[\w.,:/=-]* )*)vitest( .*)$/;
const SCRIPT = /\.([cm]?[jt]sx?|vue|svelte)$/;
const SAFE_IN_QUOTES = /^[^"$`%!]+$/;

export interface WarmRuns {
  /** Any other command gets a process of its own. The copy has the `edits` already. */
  run(command: CheckCommand, edits: Edits, signal: AbortSignal): Promise<Trial>;
  close(): Promise<void>;
}

/** The config may have loaded a package or a `.env` file for good. Scripts are read again for every run. */
function editsOnlyScripts(edits: Edits): boolean {
  return [...edits.keys()].every((path) => SCRIPT.test(path) && !path.includes("node_modules"));
}

export function openWarmRuns(copy: Workspace): WarmRuns {
  const sessions = new Map<string, Session>();
  /** By command: whether its first run, on unaltered code, passed and left the host running. */
  const isUsable = new Map<string, boolean>();
  let opened = 0;

  async function sessionFor(key: string, variables: string, words: string): Promise<Session> {
    const known = sessions.get(key);
    if (known && !known.hasEnded()) return known;
    const { files } = copy.local;
    const folder = `vitest-${opened++}`;
    await files.write(`${folder}/host.cjs`, VITEST_HOST);
    const session = openSession(copy, folder, `${variables}node "${files.root}/${folder}/host.cjs"${words}`);
    sessions.set(key, session);
    return session;
  }

  async function runWarm(check: CheckCommand, edits: Edits, signal: AbortSignal): Promise<Trial | undefined> {
    const key = JSON.stringify([check.cwd, check.command]);
    const [, variables = "", words] = (check.isPackageScript && VITEST_CALL.exec(check.command)) || [];
    const mayUse = isUsable.get(key) ?? edits.size === 0;
    if (!words || !mayUse || !editsOnlyScripts(edits) || !SAFE_IN_QUOTES.test(copy.local.files.root)) return undefined;

    const session = await sessionFor(key, variables, words);
    const trial = await runOnce({ ...copy, runner: session }, check, signal);
    if (isUsable.has(key)) return trial;

    const hasPassed = trial.outcome === "passed" && trial.tests.length > 0;
    isUsable.set(key, hasPassed && !session.hasEnded());
    if (hasPassed) return trial;
    await session.close();
    return undefined;
  }

  return {
    run: async (check, edits, signal) => (await runWarm(check, edits, signal)) ?? runOnce(copy, check, signal),
    async close() {
      await Promise.all([...sessions.values()].map((session) => session.close()));
    },
  };
}

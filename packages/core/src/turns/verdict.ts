// The verdict at the end of a turn: that of the conversation's open work, or else of the turn alone.
import { Refusal } from "../kernel/index.js";
import { type Assessment, assess, type Depth, judge, runChecks } from "../verdict/assess.js";
import { READY, verdictOf } from "../verdict/finding.js";
import { runFailuresOnEarlierTree } from "./earlier-tree.js";
import type { PlacedWork } from "./own-work.js";
import { isSameFile } from "./paths.js";

export interface TurnVerdict {
  /** What the user is told. */
  whole: Assessment;
  /** Of the turn alone, which tells an old failure from a new one. */
  turn: Assessment;
  /** Why the checks could not be run, or not to their end. */
  unchecked?: string | undefined;
}

export interface VerdictQuery {
  turn: PlacedWork;
  /** The turn, assessed before anything ran. */
  read: Assessment;
  open: PlacedWork | undefined;
  depth: Depth;
  /** When the checks and experiments must be over, in ms since 1970. */
  deadline: number;
  signal: AbortSignal;
}

// An experiment that is under way at the end of its budget still has to be cleared away.
const SHARE_FOR_PROOF = 0.8;
const OUT_OF_TIME =
  'The checks did not finish within the hook\'s time limit. Run `plumbline verify`; for a slow suite, set policy.stopDepth to "read".';

/** A test that the turn weakened and committed before it opened a spec is no part of that spec's change. */
function withTurn(open: Assessment, turn: Assessment): Assessment {
  const known = new Set([...open.findings, ...open.approved].map(({ id }) => id));
  const isCovered = (path = ""): boolean => open.facts.weakenings.some(({ file }) => file && isSameFile(path, file));
  const missed = turn.findings.filter(({ id, area, file }) => area === "tests" && !known.has(id) && !isCovered(file));
  const findings = [...missed, ...open.findings];
  return { ...open, findings, verdict: verdictOf(findings) };
}

async function readOnly({ read, open }: VerdictQuery, needsChecks: boolean): Promise<TurnVerdict> {
  if (!open) return { whole: read, turn: read };
  const work = { ...open.work, needsChecks: needsChecks && open.work.needsChecks };
  return { whole: withTurn(await assess(open.workspace, work), read), turn: read };
}

async function afterChecks({ turn, open }: VerdictQuery, caller: { signal: AbortSignal }): Promise<TurnVerdict> {
  const lead = open ?? turn;
  const run = await runChecks(lead.workspace, lead.work, { caller, waitMs: Number.POSITIVE_INFINITY });
  const isSameRoot = lead.workspace.files.root === turn.workspace.files.root;
  const assessTurn = () => assess(turn.workspace, { ...turn.work, needsChecks: isSameRoot }, isSameRoot ? { run } : {});

  const first = await assessTurn();
  const own = (await runFailuresOnEarlierTree(turn.workspace, first, caller)) ? await assessTurn() : first;
  if (!open) return { whole: own, turn: own };
  return {
    whole: withTurn(await assess(open.workspace, { ...open.work, needsChecks: true }, { run }), own),
    turn: own,
  };
}

/** What cannot be run in time is left out, and said. It is never the agent's fault. */
export async function verdictAtStop(query: VerdictQuery): Promise<TurnVerdict> {
  if (query.depth === "read") return readOnly(query, true);
  const msLeft = (): number => Math.max(0, query.deadline - Date.now());
  const timer = AbortSignal.timeout(msLeft());
  const caller = { signal: AbortSignal.any([query.signal, timer]) };

  let checked: TurnVerdict | undefined;
  try {
    checked = await afterChecks(query, caller);
    if (query.depth === "checks" || checked.whole.verdict !== READY) return checked;
    const { workspace, work } = query.open ?? query.turn;
    const proofSeconds = (msLeft() / 1000) * SHARE_FOR_PROOF;
    const whole = await judge(workspace, work, {
      depth: "proof",
      proofSeconds,
      caller,
      waitMs: Number.POSITIVE_INFINITY,
    });
    return { ...checked, whole };
  } catch (error) {
    if (!(error instanceof Refusal) || query.signal.aborted) throw error;
    if (checked && timer.aborted) return checked;
    const unchecked = timer.aborted ? OUT_OF_TIME : `${error.message} ${error.fix}`;
    return { ...(checked ?? (await readOnly(query, false))), unchecked };
  }
}

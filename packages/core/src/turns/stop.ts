// What happens when the agent wants to stop: it is sent back with its findings, or the user is told the verdict.
import type { Manifest } from "../evidence/baseline/records.js";
import { spotOf } from "../evidence/integrity/finding.js";
import { Refusal, sha256 } from "../kernel/index.js";
import { CONFIG_FILE } from "../project/index.js";
import { isDocPath } from "../project/paths/index.js";
import { isCheckFailure } from "../verdict/apply-rules.js";
import { type Assessment, assess } from "../verdict/assess.js";
import { failsNoWorse, failureOf } from "../verdict/checks/failure.js";
import { changesOf } from "../verdict/facts.js";
import { type Finding, isFeedback, isObstacle } from "../verdict/finding.js";
import type { WorkSource } from "../verdict/work.js";
import {
  type Conversation,
  type Place,
  readConversation,
  type Turn,
  turnWork,
  writeConversation,
} from "./conversation.js";
import { passOnFeedback } from "./feedback.js";
import { editsSince, otherJournals, readJournal } from "./journal.js";
import { ownWork } from "./own-work.js";
import { isSameFile } from "./paths.js";
import { stampOf, statusOf } from "./tree-stamp.js";
import { type TurnVerdict, verdictAtStop } from "./verdict.js";
import {
  brokenConfigReason,
  isOldFailure,
  leftOnBranchLine,
  NOT_SEEN,
  reasonFor,
  UNDONE,
  verdictLine,
} from "./words.js";

const MOST_RETURNS = 3;

export interface StopRequest {
  sources: readonly WorkSource[];
  /** When the checks and experiments must be over, in ms since 1970. */
  deadline: number;
  signal: AbortSignal;
  /** The ids of the agent's background tasks that are still running. */
  backgroundTasks: readonly string[];
}

/** Neither, after a turn that changed nothing. */
export interface StopAnswer {
  /** For the agent, which must go on. */
  reason?: string;
  /** For the user. */
  line?: string;
}

/** The files that another conversation's agent edited during this turn, and this one's did not. */
async function othersFiles({ project, conversationId }: Place, { startedAt }: Turn): Promise<Set<string>> {
  const own = new Set(editsSince(await readJournal(project, conversationId), startedAt));
  const edited = (await otherJournals(project, conversationId)).flatMap((journal) => editsSince(journal, startedAt));
  return new Set(edited.filter((path) => !own.has(path)));
}

/** The open weakenings, each under the baseline that shows it, for the next turn to take over. */
function weakenedAfter({ baseline }: Turn, { facts, findings }: Assessment, others: Set<string>): Manifest["carried"] {
  const open = facts.weakenings.filter(
    ({ id, file = "" }) => !others.has(file) && findings.some((finding) => finding.id === id),
  );
  const spotsSince = (since: string): string[] => open.filter((each) => each.since === since).map(spotOf);
  const inherited = spotsSince("unfinished-work");
  const all: Manifest["carried"] = baseline.carried.map(([id, spots]) => [
    id,
    spots.filter((spot) => inherited.includes(spot)),
  ]);
  all.push([baseline.id, spotsSince("baseline")]);
  return all.filter(([, spots]) => spots.length > 0);
}

function filesToUndo({ findings }: Assessment, agentsFiles: readonly string[]): string[] {
  const barred = findings.filter(({ kind }) => kind === "protected-file" || kind === "out-of-scope");
  return barred.flatMap(({ file }) => (file && agentsFiles.some((path) => isSameFile(path, file)) ? file : []));
}

/** The findings that this turn has to answer for. The others still count in what the user is told. */
function agentsFindings(verdict: TurnVerdict, ownFiles: readonly string[], { toldFailures }: Conversation): Finding[] {
  const { whole, turn } = verdict;
  if (whole.work.pause || whole.findings.some(({ kind }) => kind === "retries-used-up")) return [];
  const earlier = new Set(
    [...turn.facts.weakenings, ...whole.facts.weakenings]
      .filter(({ since }) => since !== "baseline")
      .map(({ id }) => id),
  );
  for (const { id, since } of turn.facts.weakenings) if (since === "baseline") earlier.delete(id);
  const isOwn = (file: string): boolean => ownFiles.some((path) => isSameFile(path, file));
  const wasTold = ({ check: label }: Finding): boolean => {
    const result = whole.checks.find(({ check }) => check.label === label)?.result;
    return toldFailures.some(({ check, failure }) => check === label && !!result && failsNoWorse(result, failure));
  };
  const changedCode = !ownFiles.every(isDocPath);
  return whole.findings.filter((finding) => {
    if (isFeedback(finding)) return true;
    if (!isObstacle(finding) || earlier.has(finding.id)) return false;
    if (finding.area !== "checks" && finding.file !== undefined) return isOwn(finding.file);
    return changedCode && !(isOldFailure(finding, verdict) && wasTold(finding));
  });
}

function failuresAmong(findings: readonly Finding[], { checks }: Assessment): Conversation["toldFailures"] {
  const labels = findings.filter(isCheckFailure).map(({ check }) => check);
  return checks.flatMap(({ check: { label }, result }) =>
    result && labels.includes(label) ? [{ check: label, failure: failureOf(result) }] : [],
  );
}

function maySendBack({ sentBack }: Turn, state: string, { backgroundTasks }: StopRequest): boolean {
  return backgroundTasks.length === 0 && !sentBack.includes(state) && sentBack.length < MOST_RETURNS;
}

function judged(turn: Turn, sent?: { state: string; reason: string }): Turn {
  const sentBack = sent ? [...turn.sentBack, sent.state] : turn.sentBack;
  return { ...turn, sentBack, lastReason: sent?.reason, judgedAt: new Date().toISOString(), waitsFor: undefined };
}

async function afterNoChange(place: Place, known: Conversation, read: Assessment): Promise<StopAnswer> {
  const { turn } = known;
  const isClean = turn.stamp !== undefined && read.changes.files.length === 0 && !read.facts.otherBranch;
  const stamp = isClean
    ? stampOf(place.project, await statusOf(place.project), turn.stamp?.unlisted ?? [])
    : turn.stamp;
  await writeConversation(place, {
    ...known,
    weakened: turn.baseline.carried,
    toUndo: turn.sentBack.length > 0 ? [] : known.toUndo,
    turn: { ...judged(turn), stamp },
  });
  const { otherBranch } = read.facts;
  const edits = otherBranch ? editsSince(await readJournal(place.project, place.conversationId), turn.startedAt) : [];
  if (otherBranch && edits.length + turn.sentBack.length > 0) return { line: leftOnBranchLine(otherBranch) };
  return turn.sentBack.length > 0 ? { line: UNDONE } : {};
}

/** Breaking the config must not end the checking. A config that the user broke is the user's to hear of. */
async function afterBrokenConfig(place: Place, known: Conversation, error: unknown, request: StopRequest) {
  if (!(error instanceof Refusal) || error.code !== "invalid-config") throw error;
  const { files } = await changesOf(place.project, turnWork(known.turn));
  const state = files.find(({ path }) => path === CONFIG_FILE)?.hash;
  if (state === undefined || !maySendBack(known.turn, state, request)) throw error;
  const reason = brokenConfigReason(error);
  await writeConversation(place, { ...known, turn: judged(known.turn, { state, reason }) });
  return { reason };
}

async function judgeTurn(place: Place, known: Conversation, request: StopRequest): Promise<StopAnswer> {
  const { turn } = known;
  const piece = { workspace: place.project, work: turnWork(turn) };
  const [read, others] = await Promise.all([assess(piece.workspace, piece.work), othersFiles(place, turn)]);
  const ownFiles = read.changedFiles.filter((path) => !others.has(path));
  if (ownFiles.length === 0) return afterNoChange(place, known, read);

  let unreadable: string | undefined;
  const open = await ownWork(place, turn, request.sources).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    unreadable = `The open work cannot be read: ${error.message}`;
    return undefined;
  });
  const isWaiting = request.backgroundTasks.length > 0;
  const runsNothing = isWaiting || ownFiles.every(isDocPath);
  const depth = runsNothing ? "read" : (read.facts.policy.stopDepth ?? "proof");
  const found = await verdictAtStop({ ...request, turn: piece, read, open, depth });
  const verdict = { ...found, unchecked: found.unchecked ?? unreadable };

  const findings = agentsFindings(verdict, ownFiles, known);
  const files = verdict.turn.facts.files.filter(({ path }) => !others.has(path));
  const state = sha256(JSON.stringify(files.map(({ path, hash }) => [path, hash])));
  const left = {
    weakened: weakenedAfter(turn, verdict.turn, others),
    toUndo: filesToUndo(verdict.whole, [...ownFiles, ...known.toUndo]),
  };
  if (findings.length === 0 || !maySendBack(turn, state, request)) {
    const waitsFor = isWaiting ? [...request.backgroundTasks] : undefined;
    await writeConversation(place, { ...known, ...left, turn: { ...judged(turn), waitsFor } });
    const isNews = !ownFiles.every(isDocPath) || findings.length > 0 || turn.sentBack.length > 0;
    return isNews ? { line: verdictLine(verdict, isWaiting) } : {};
  }
  const reason = reasonFor(
    findings,
    verdict,
    read.changedFiles.filter((path) => others.has(path)),
  );
  const toldFailures = [...known.toldFailures, ...failuresAmong(findings, verdict.whole)];
  await writeConversation(place, { ...known, ...left, toldFailures, turn: judged(turn, { state, reason }) });
  return { reason };
}

/** The agent is sent back once for each state of the tree, and at most three times a turn. */
export async function judgeStop(place: Place, given: StopRequest): Promise<StopAnswer> {
  const known = await readConversation(place.project, place.conversationId);
  if (!known) return { line: NOT_SEEN };
  const request = { ...given, backgroundTasks: given.backgroundTasks.filter((id) => !known.lingering.includes(id)) };
  try {
    const { conversation, reason } = await passOnFeedback(place, known, request.sources);
    return reason ? { reason } : await judgeTurn(place, conversation, request);
  } catch (error) {
    return afterBrokenConfig(place, known, error, request);
  }
}

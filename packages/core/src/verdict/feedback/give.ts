// Giving feedback, and settling it. Only `replyToComment` is the agent's to call.
import { Refusal, sha256, type Workspace } from "../../kernel/index.js";
import { type Assessment, assess } from "../assess.js";
import { chooseWork } from "../choose.js";
import { type Finding, isFeedback } from "../finding.js";
import { startKeyOf, type WorkSource } from "../work.js";
import { copiesOf, trimmedLines } from "./facts.js";
import { type LineComment, readFeedback, recordFeedback, removeFeedback } from "./record.js";

// Short enough to reach the agent whole, in a review and at a stop.
const MAX_CHARS = 1_000;

function checkedText(text: string, { mayBeEmpty = false } = {}): string {
  const trimmed = text.replaceAll("\r\n", "\n").trim();
  if (!trimmed && !mayBeEmpty) throw new Refusal("invalid-arguments", "The text is empty.", "Write a few words.");
  if (trimmed.length <= MAX_CHARS) return trimmed;
  const message = `The text has ${trimmed.length} characters, and the most is ${MAX_CHARS}.`;
  throw new Refusal("too-long", message, "Shorten it, or split it over several comments.");
}

function changedSinceShown(what: string): Refusal {
  const message = `${what} has changed since it was shown, so nothing was recorded.`;
  return new Refusal("stale-decision", message, "Look at it as it is now, and decide again.");
}

/** Stands for all that a person sees of a finding: its words, its file's content and its check's failure. */
export function sealOf({ changes, checks }: Assessment, { id, message, file, check }: Finding): string {
  const hash = file && changes.files.find(({ path }) => path === file)?.hash;
  const result = check ? checks.find((status) => status.check.label === check)?.result : undefined;
  return sha256(JSON.stringify([id, message, hash, result?.failingTests, result?.totals])).slice(0, 16);
}

/** The findings that have these seals. Refuses all of them if one is no longer as it was shown. */
export function findingsAsShown<Item extends Finding>(
  assessment: Assessment,
  among: readonly Item[],
  seals: readonly string[],
): Item[] {
  const sealed = new Map(among.map((finding) => [sealOf(assessment, finding), finding]));
  const found = seals.flatMap((seal) => sealed.get(seal) ?? []);
  if (found.length < seals.length) throw changedSinceShown(seals.length > 1 ? "One of these" : "This");
  return found;
}

/** What a person could say no to: a change that awaits or has an approval, or one that was only noticed. */
export function rejectableFindings({ findings, approved }: Assessment): Finding[] {
  const isAboutChange = ({ area, kind }: Finding): boolean =>
    area === "checks" ? kind === "check-already-failed" || kind === "check-added" : area !== "feedback";
  const isUndecided = ({ level, kind, file }: Finding): boolean =>
    level === "block" || kind === "check-already-failed" || (level === "notice" && !!file && kind !== "other-work");
  const isOpenToNo = ({ kind, file, approvable, undoable }: Finding): boolean =>
    kind !== "closed-unfinished" && undoable !== false && (approvable !== false || !!file);
  return [...findings.filter(isUndecided), ...approved].filter((each) => isAboutChange(each) && isOpenToNo(each));
}

function saidOf({ work, changes }: Assessment, at: string): Pick<LineComment, "at" | "by" | "branch" | "startKey"> {
  return { at, by: changes.gitUser, branch: changes.branch, startKey: startKeyOf(work) };
}

/** Records that a person rejected these. Each is then a `change-rejected` finding until it is undone. */
export async function reject(
  workspace: Workspace,
  assessment: Assessment,
  findings: readonly Finding[],
  { reason = "", at }: { reason?: string | undefined; at: string },
): Promise<void> {
  const said = { ...saidOf(assessment, at), text: checkedText(reason, { mayBeEmpty: true }) };
  const events = findings.map(({ id, kind, area, message, file }) => {
    const change = area === "scope" ? assessment.changes.files.find(({ path }) => path === file) : undefined;
    return { type: "rejected" as const, ...said, id, kind, message, file, fileHash: change?.hash };
  });
  await recordFeedback(workspace, events);
}

export interface NewComment {
  file: string;
  side: "old" | "new";
  line: number;
  /** The line as the person saw it. */
  lineText: string;
  text: string;
  at: string;
}

/** Records a person's comment on a line of a changed file, and gives the id of its finding. */
export async function comment(workspace: Workspace, assessment: Assessment, given: NewComment): Promise<string> {
  const { file, side, line, at } = given;
  const text = checkedText(given.text);
  const isChanged = assessment.changedFiles.includes(file);
  const texts = isChanged ? await assessment.changes.texts(file) : undefined;
  const lines = trimmedLines(side === "old" ? texts?.before : texts?.after);
  const seen = given.lineText.trim();
  if (lines[line - 1] !== seen) throw changedSinceShown(`Line ${line} of ${file}`);

  const copies = copiesOf(seen, trimmedLines(texts?.after));
  const anchor = { above: lines[line - 2] ?? "", text: seen, below: lines[line] ?? "", copies };
  const id = sha256(JSON.stringify([file, side, line, seen, text])).slice(0, 12);
  await recordFeedback(workspace, [
    { type: "commented", ...saidOf(assessment, at), id, text, file, side, line, anchor },
  ]);
  return id;
}

/** The agent's answer. The comment becomes a notice, which shows the answer. */
export async function replyToComment(workspace: Workspace, id: string, text: string, at: string): Promise<void> {
  await recordFeedback(workspace, [{ type: "replied", id, text: checkedText(text), at }]);
}

/** A person resolves a comment, or takes a rejection back. */
export function withdrawFeedback(workspace: Workspace, id: string, at: string): Promise<void> {
  return recordFeedback(workspace, [{ type: "withdrawn", id, at }]);
}

/** Removes a worktree's feedback once all of it is settled and older than `before`. Says whether there was any. */
export async function pruneFeedback(
  workspace: Workspace,
  { before, dryRun, sources }: { before: number; dryRun: boolean; sources: readonly WorkSource[] },
): Promise<boolean> {
  const { lastAt, comments } = await readFeedback(workspace);
  if (lastAt === undefined || Date.parse(lastAt) > before) return false;
  const { findings, changes } = await assess(workspace, await chooseWork(workspace, { sources }));
  const mayBeOpenOn = (branch: string | undefined): boolean =>
    branch !== changes.branch && workspace.git?.commonFolder.look(`logs/refs/heads/${branch}`) !== undefined;
  if (findings.some(isFeedback) || comments.some(({ branch, reply }) => !reply && mayBeOpenOn(branch))) return false;
  if (!dryRun) await removeFeedback(workspace);
  return true;
}

import { cutText, Refusal, takeWithin } from "../kernel/index.js";
import { assessWhatIf } from "../verdict/assess.js";
import { isObstacle } from "../verdict/index.js";
import { execute, findWorkflow } from "./catalog.js";
import { textIfAny } from "./exempt.js";
import { nameFile, type TreeView, viewTree } from "./observe.js";
import type { NamedFile } from "./rules/facts.js";
import { unreadChanges } from "./rules/file-rules.js";
import { assertOpen, firstWrite, type Workflow } from "./rules/state.js";
import type { WorkflowSetting } from "./setting.js";
import { earlyWarning, replyOf, type WorkflowReply } from "./views/reply.js";
import { capped, listed } from "./words.js";
import { joinedPiece } from "./work.js";

const DIFFS_CHARS = 12_000;
const FILES_CHARS = 18_000;
const READING = /^(read|view|open|inspect)(s|ing)?([-_ ]?files?)?$/i;

export interface ActionRequest {
  /** `read` declares the files read. Any other action asks whether they may be changed. */
  action: string;
  files: readonly string[];
  workflowId?: string | undefined;
}

export interface FileVerdict {
  path: string;
  allowed: boolean;
  /** It had been changed before it was read. */
  readLate?: true;
  diff?: string;
}

export interface ActionReply extends WorkflowReply {
  allowed: boolean;
  message: string;
  files: FileVerdict[];
}

type Answer = Pick<ActionReply, "allowed" | "message" | "files"> & { warnings: string[] };

/** The safety rule: read before modifying. */
export async function validateAction(setting: WorkflowSetting, request: ActionRequest): Promise<ActionReply> {
  const { workspace } = setting;
  if (request.files.length === 0)
    throw new Refusal("no-target", "No file is named.", "Pass targetFile or targetFiles.");
  const before = await findWorkflow(workspace, request.workflowId);
  assertOpen(before);
  const tree = await viewTree(workspace, before);
  const targets: NamedFile[] = [];
  for (const spelling of request.files) targets.push(await nameFile(workspace.files, spelling, tree.changes));

  const isReading = READING.test(request.action.trim());
  const { warnings, files, ...answer } = await (isReading ? read : permit)(setting, before, tree, targets);
  const reply = replyOf(before, [...earlyWarning(before, tree), ...warnings]);
  const shown = takeWithin(files, FILES_CHARS);
  const cut = shown.length < files.length ? ` Only ${shown.length} of ${files.length} files are listed.` : "";
  return { ...reply, ...answer, message: `${answer.message}${cut}`, files: shown };
}

async function read(
  { workspace }: WorkflowSetting,
  workflow: Workflow,
  { since, changes }: TreeView,
  targets: readonly NamedFile[],
): Promise<Answer> {
  const changed = new Set(changes.map(({ path }) => path));
  const unreadable = targets.filter(({ path, is }) => is !== "file" && !changed.has(path));
  const paths = [...new Set(targets.filter((target) => !unreadable.includes(target)).map(({ path }) => path))];
  const late = unreadChanges(workflow, { changes }).filter((path) => paths.includes(path));
  const diffs = late.length > 0 ? await since.diffs(late) : [];
  await execute(workspace, workflow.plan.id, { type: "read", paths, changes });

  const files = paths.map((path): FileVerdict => {
    if (!late.includes(path)) return { path, allowed: true };
    const patch = diffs.find((diff) => diff.path === path)?.patch ?? "";
    return { path, allowed: true, readLate: true, diff: cutText(patch, Math.floor(DIFFS_CHARS / late.length)) };
  });
  const lateNote = ` Read late, as the report will say: ${listed(late)}. Check in each diff that nothing was lost.`;
  return {
    allowed: true,
    message: `Recorded as read: ${paths.length}.${late.length > 0 ? lateNote : ""}`,
    files,
    warnings:
      unreadable.length > 0 ? [`Not files, so not recorded: ${listed(unreadable.map(({ path }) => path))}.`] : [],
  };
}

/** What the spec that the workflow is under says against changing these files. */
async function scopeObjections({ workspace, sources }: WorkflowSetting, workflow: Workflow, paths: readonly string[]) {
  const work = await joinedPiece(workspace, workflow, sources);
  if (!work.scope) return [];
  const files = paths.map((path) => ({ path, status: "modified" as const, hash: "" }));
  const { findings } = await assessWhatIf(workspace, work, files);
  return findings.filter(
    (each) => isObstacle(each) && (each.kind === "out-of-scope" || each.kind === "protected-file"),
  );
}

async function permit(
  setting: WorkflowSetting,
  workflow: Workflow,
  { changes, isExempt }: TreeView,
  targets: readonly NamedFile[],
): Promise<Answer> {
  const { workspace } = setting;
  const unread = new Set(unreadChanges(workflow, { changes }));
  const changed = new Set(changes.map(({ path }) => path));
  const mayChange = async ({ path, is }: NamedFile): Promise<boolean> => {
    if (changed.has(path)) return !unread.has(path);
    return is === "absent" || workflow.read.has(path) || isExempt(path, () => textIfAny(workspace.files, path));
  };
  const all = targets.some(({ is }) => is === "folder") ? await workspace.files.glob(["**"]) : [];
  const files: FileVerdict[] = [];
  for (const target of targets) {
    for (const file of filesOf(all, target)) files.push({ path: file.path, allowed: await mayChange(file) });
  }
  const barred = files.filter(({ allowed }) => !allowed).map(({ path }) => path);
  const fix = `Read them, say so with validate_action {"action":"read","targetFiles":[…]}, and then go ahead.`;
  const isEarly = workflow.position < firstWrite(workflow);
  const objections = await scopeObjections(
    setting,
    workflow,
    files.map(({ path }) => path),
  );
  const outOfBounds = new Set(objections.map(({ file }) => file));
  const reasons = [
    ...capped(objections.map(({ message }) => `${message} Leave it alone, or ask the user.`)),
    ...(barred.length > 0 ? [`Safety rule: read before modifying. Not read: ${listed(barred)}. ${fix}`] : []),
  ];
  return {
    allowed: reasons.length === 0,
    message: reasons.join(" ") || "Allowed.",
    files: files.map((file) => (outOfBounds.has(file.path) ? { ...file, allowed: false } : file)),
    warnings: isEarly ? ["WRITE_OR_REFACTOR is still to come: a change made now is flagged in the report."] : [],
  };
}

/** To delete a folder is to delete each file in it. */
function filesOf(all: readonly string[], target: NamedFile): NamedFile[] {
  if (target.is !== "folder") return [target];
  const inside = all.filter((path) => target.path === "." || path.startsWith(`${target.path}/`));
  return inside.map((path) => ({ path, is: "file" }));
}

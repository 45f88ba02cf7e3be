import type { Change, Changes, IntegrityFinding } from "../../evidence/index.js";
import { type Files, sha256 } from "../../kernel/index.js";
import { isTestPath } from "../../project/index.js";
import type { Approval, Carried } from "../ledger.js";
import { type Category, flagsOf, plainCategory, type Texts } from "./categories.js";
import { matchScope } from "./companions.js";
import { protectionOf } from "./patterns.js";

export const IF_PROTECTED =
  "Undo the change. If the user made it, they can run `plumbline-promptpilot approve record_baseline --replace` in a terminal.";

export interface Finding {
  file: string;
  status: string;
  inScope: boolean;
  /** The pattern, or the allowed file, that puts it in scope. */
  matchedBy: string | null;
  categories: Category[];
  severity: "ok" | "warning" | "violation";
  reason: string;
}

/** A finding with what later work and approvals need to know of it. */
export interface Judged {
  finding: Finding;
  problem?: Carried["problem"];
  /** Names the flagged change as it is now. */
  key?: string;
}

export interface Bounds {
  /** A file must be within each of these: the approved scope, and the spec file's if that is narrower. */
  allowed: readonly (readonly string[])[];
  protectedPaths: readonly string[];
  /** Plain categories that this spec also wants approved. */
  alsoFlagged: readonly string[];
  approvals: readonly Approval[];
}

/** The changes to judge. A what-if has only `files`. */
export interface Subject extends Partial<Pick<Changes, "earlierEdits" | "texts">> {
  files: readonly Change[];
  integrity?: readonly IntegrityFinding[];
}

export async function judgeChanges(files: Files, subject: Subject, bounds: Bounds): Promise<Judged[]> {
  const read = async (path: string): Promise<Texts> => {
    const texts = await subject.texts?.(path);
    return texts && { before: texts.before ?? "", after: texts.after ?? "" };
  };
  const scopes = await Promise.all(bounds.allowed.map((allowed) => matchScope(files, allowed, subject.files, read)));
  const protection = protectionOf(bounds.protectedPaths);
  const lost = new Set(subject.earlierEdits?.filter(({ fate }) => fate === "lost").map(({ path }) => path));
  const testsWritten = subject.files.some(({ path, status }) => isTestPath(path) && status !== "deleted");
  /** A test file whose cases all live on elsewhere was moved, however much it changed on the way. */
  const wasMoved = (path: string): boolean =>
    testsWritten &&
    /(test|spec)[^/]*$/i.test(path) &&
    isTestPath(path) &&
    subject.integrity?.every(({ file }) => file !== path) === true;

  async function judge(change: Change): Promise<Judged> {
    const { path: file, status } = change;
    const plain = plainCategory(file);
    const flags = (await flagsOf(files, change, () => read(file))).filter(
      ([category]) => category !== "file-deletion" || !wasMoved(file),
    );
    if (bounds.alsoFlagged.includes(plain)) flags.push([plain, "the spec asks for approval"]);
    const matchedBy = scopes.every((scope) => scope.has(file)) ? (scopes[0]?.get(file) ?? null) : null;
    const categories = [
      ...new Set([...flags.map(([category]) => category), ...(plain === "other" && flags.length > 0 ? [] : [plain])]),
    ];
    const finding = (severity: Finding["severity"], reason: string): Finding => ({
      file,
      status,
      inScope: matchedBy !== null && !protection(file),
      matchedBy,
      categories,
      severity,
      reason,
    });

    if (protection(file)) {
      return {
        problem: "protected",
        finding: finding("violation", `Protected (${protection(file)}). It can never be approved. ${IF_PROTECTED}`),
      };
    }
    if (lost.has(file)) {
      return {
        problem: "lost",
        finding: finding(
          "violation",
          "The user's uncommitted work in this file was lost. Put it back with restore_baseline.",
        ),
      };
    }
    if (matchedBy === null)
      return { problem: "out-of-scope", finding: finding("violation", "Outside the allowed files.") };
    if (flags.length === 0) {
      const side = change.renamedTo
        ? ` Renamed to ${change.renamedTo}.`
        : change.renamedFrom
          ? ` Renamed from ${change.renamedFrom}.`
          : "";
      return { finding: finding("ok", `In scope.${side}`) };
    }
    const why = flags.map(([category, detail]) => `${category} (${detail})`).join("; ");
    const key = sha256(`${file}\n${why}\n${change.hash}`).slice(0, 16);
    const approval = bounds.approvals.find((given) => given.key === key);
    if (approval) return { finding: finding("ok", `Approved (${approval.channel}): ${why}.`) };
    return { key, problem: "flagged", finding: finding("warning", `Needs approval: ${why}.`) };
  }

  const changed = new Set(subject.files.map(({ path }) => path));
  const lostUnseen = [...lost]
    .filter((path) => !changed.has(path))
    .map((path): Change => ({ path, status: "modified", hash: "" }));
  const judged: Judged[] = [];
  for (const change of [...subject.files, ...lostUnseen]) judged.push(await judge(change));
  return judged;
}

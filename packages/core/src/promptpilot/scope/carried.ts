import type { Carried, Work } from "../ledger.js";
import type { Session } from "../session.js";
import { plainCategory } from "./categories.js";
import { IF_PROTECTED, type Judged } from "./judge.js";

const PROBLEMS: Record<Carried["problem"], string> = {
  "out-of-scope": "was changed outside the allowed files",
  protected: "is protected and was changed",
  lost: "lost the user's uncommitted work",
  flagged: "has a change that was never approved",
};

/**
 * The findings that work took over. `undone` are files that are back as the earlier baseline had them: the newer
 * baseline took the bad edit for the user's, and must not object to its removal.
 */
export async function judgeCarried(
  { evidence }: Session,
  work: Work,
): Promise<{ open: Judged[]; undone: Set<string> }> {
  const open: Judged[] = [];
  const undone = new Set<string>();
  for (const baselineId of new Set(work.carried.map((carried) => carried.baselineId))) {
    const own = work.carried.filter((carried) => carried.baselineId === baselineId);
    const protectedPaths = own.filter(({ problem }) => problem === "protected").map(({ file }) => file);
    const { files, earlierEdits } = await evidence.changes(baselineId, { protectedPaths });
    for (const { file, from, problem } of own) {
      const status = files.find(({ path }) => path === file)?.status;
      const stands =
        problem === "lost"
          ? earlierEdits.some(({ path, fate }) => path === file && fate === "lost")
          : status !== undefined;
      const key = problem === "protected" || problem === "lost" ? undefined : `carried ${baselineId} ${file}`;
      if (status === undefined && !stands) undone.add(file);
      if (!stands || work.approvals.some((approval) => approval.key === key)) continue;
      const reason = `This file ${PROBLEMS[problem]} under ${from}, before the present baseline. ${problem === "protected" ? IF_PROTECTED : `Undo it${key ? ", or have the user approve it" : ""}.`}`;
      const severity = problem === "flagged" ? "warning" : "violation";
      const categories = [plainCategory(file)];
      open.push({
        key,
        problem,
        finding: {
          file,
          status: status ?? "modified",
          inScope: problem === "flagged",
          matchedBy: null,
          categories,
          severity,
          reason,
        },
      });
    }
  }
  return { open, undone };
}

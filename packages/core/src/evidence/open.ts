import type { Workspace } from "../kernel/index.js";
import type { Changes, Evidence } from "./types.js";

const runs = () => import("./checks/run.js");
const records = () => import("./baseline/records.js");

// Evidence holds only facts. This released interface also tells what was approved, which is the verdict's to know.
const approvals = () => import("../verdict/approvals.js");

async function changesWithApprovals(
  workspace: Workspace,
  baselineId: string | undefined,
  protectedPaths: readonly string[] | undefined,
): Promise<Changes> {
  const { changesSince } = await import("./baseline/changes.js");
  const changes = await changesSince(workspace, baselineId === undefined ? {} : { baselineId }, protectedPaths);
  return {
    ...changes,
    async integrity() {
      const { approvalOf, readApprovals } = await approvals();
      const given = await readApprovals(workspace);
      return (await changes.integrity()).map((finding) => {
        const approved = approvalOf(given, [finding.id])?.channel;
        return { ...finding, ...(approved && { approved }) };
      });
    },
  };
}

/** Cheap to call for each tool call: the work loads on first use, and running checks outlive the object. */
export function openEvidence(workspace: Workspace): Evidence {
  const fingerprint = async (): Promise<string> =>
    (await (await import("./checks/tree-state.js")).readTreeState(workspace)).fingerprint;
  return {
    fingerprint,
    run: async (checks, options) => (await runs()).runChecks(workspace, checks, options),
    async lookUp(checks, wanted) {
      if (checks.length === 0) return [];
      const [{ lookUpResult }, tree] = await Promise.all([import("./checks/results.js"), wanted ?? fingerprint()]);
      return Promise.all(checks.map((check) => lookUpResult(workspace, check, tree)));
    },
    takeBaseline: async (options) => (await import("./baseline/take.js")).takeBaseline(workspace, options),
    changes: (id, options) => changesWithApprovals(workspace, id, options?.protectedPaths),
    restore: async (id, paths) => (await import("./baseline/restore.js")).restoreFiles(workspace, id, paths),
    async approve(ids, channel) {
      const at = new Date().toISOString();
      await (await approvals()).recordApprovals(
        workspace,
        ids.map((id) => ({ id, channel, at })),
      );
    },
    finish: async (id) => (await records()).finishBaseline(workspace, id),
    discard: async (id) => (await records()).discardBaseline(workspace, id),
    async openBaselines() {
      const all = await (await records()).listBaselines(workspace);
      return all.filter(({ state }) => state === "open").map(({ id, owner, takenAt }) => ({ id, owner, takenAt }));
    },
  };
}

/** The test cases that a file declares. `name` is a case's own, and `fullName` has its suites before it. */
export async function testCasesIn(
  path: string,
  text: string,
): Promise<{ name: string; fullName: string; skipped: boolean }[]> {
  const { parse, testsIn } = await import("../syntax/index.js");
  const source = await parse(path, text);
  return (source ? testsIn(source) : [])
    .filter(({ name, code }) => name && code?.kind !== "class")
    .map(({ name, fullName, markers }) => ({
      name,
      fullName,
      skipped: markers.some(({ text }) => !/^(only|should_panic)$/.test(text)),
    }));
}

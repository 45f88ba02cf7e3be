import { messageOf, Refusal } from "@plumbline/core/kernel";
import {
  approve,
  comment,
  findingsAsShown,
  goOnIfDecided,
  judge,
  openDecisions,
  reject,
  rejectableFindings,
  withdrawFeedback,
} from "@plumbline/core/verdict";
import * as z from "zod";
import { type Context, changedSinceShown, endpoint, FIRST_HAND } from "../endpoint.js";
import { parkedIn, sendBackIfRejected, sendParkedBack } from "../plan/runs.js";
import { diffOf, isHidden } from "./files.js";
import { assessAfresh, WorkAddress } from "./find.js";
import { look, shownFile } from "./look.js";

const NO_PROOF = "The proof did not run. It needs passing checks, and policy.proofSeconds above 0.";
const Seals = z.array(z.string()).min(1);
const now = (): string => new Date().toISOString();

async function prepare(address: WorkAddress, context: Context) {
  const worktree = await context.worktrees.find(address.tree);
  const assessment = await assessAfresh(worktree, address, context);
  async function goOn(): Promise<void> {
    if (!assessment.work.pause && assessment.work.kind !== "task") return;
    // The decision may have ended the work.
    const after = await assessAfresh(worktree, address, context).catch(() => undefined);
    if (!after) return;
    await goOnIfDecided(after, FIRST_HAND.channel);
    await sendBackIfRejected(context.project, worktree.workspace, after);
  }
  return { worktree, workspace: worktree.workspace, assessment, goOn };
}

export const REVIEW_QUERIES = {
  review: endpoint(WorkAddress, async (address, context) => {
    const worktree = await context.worktrees.find(address.tree);
    const { shown } = await look(worktree, address, context);
    const parked = await parkedIn(context.project, worktree.workspace, (shown.outline ?? shown.review).work);
    const checkRun = context.checkRuns.get(worktree.id);
    return { ...shown, parked, tree: worktree.id, worktree: worktree.name, checkRun };
  }),

  diff: endpoint(
    WorkAddress.extend({ path: z.string(), version: z.string(), opened: z.array(z.int()).optional() }),
    async ({ path, version, opened, ...address }, context) => {
      const worktree = await context.worktrees.find(address.tree);
      const found = await shownFile(worktree, address, { path, version }, context);
      if (found) return diffOf(found.source, found.file, opened);
      throw new Refusal("not-found", "This file is no longer part of the change.", "Choose one from the list.");
    },
  ),
};

export const REVIEW_ACTIONS = {
  approve: endpoint(WorkAddress.extend({ seals: Seals }), async ({ seals, ...address }, context) => {
    const { workspace, assessment, goOn } = await prepare(address, context);
    const decisions = findingsAsShown(assessment, openDecisions(assessment), seals);
    await approve(workspace, assessment, decisions, { ...FIRST_HAND, at: now() });
    await goOn();
  }),

  reject: endpoint(
    WorkAddress.extend({ seals: Seals, reason: z.string().optional() }),
    async ({ seals, reason, ...address }, context) => {
      const { workspace, assessment, goOn } = await prepare(address, context);
      const findings = findingsAsShown(assessment, rejectableFindings(assessment), seals);
      await reject(workspace, assessment, findings, { reason, at: now() });
      await goOn();
    },
  ),

  answer: endpoint(
    WorkAddress.extend({ seal: z.string(), text: z.string().trim().min(1).max(5_000) }),
    async ({ seal, text, ...address }, context) => {
      const { assessment, goOn } = await prepare(address, context);
      const questions = assessment.findings.filter(({ kind }) => kind === "question-open");
      for (const { id } of findingsAsShown(assessment, questions, [seal])) await assessment.work.answer?.(id, text);
      await goOn();
    },
  ),

  comment: endpoint(
    WorkAddress.extend({
      file: z.string(),
      side: z.enum(["old", "new"]),
      line: z.int().min(1),
      lineText: z.string(),
      text: z.string(),
    }),
    async ({ tree, kind, id, ...given }, context) => {
      const { workspace, assessment } = await prepare({ tree, kind, id }, context);
      const change = assessment.facts.files.find(({ path }) => path === given.file);
      if (!change || isHidden(change)) throw changedSinceShown(given.file);
      const file = (given.side === "old" && change.renamedFrom) || given.file;
      await comment(workspace, assessment, { ...given, file, at: now() });
    },
  ),

  withdraw: endpoint(
    z.object({ tree: z.string().optional(), finding: z.string() }),
    async ({ tree, finding }, context) =>
      withdrawFeedback((await context.worktrees.find(tree)).workspace, finding, now()),
  ),

  resume: endpoint(WorkAddress.extend({ reason: z.string() }), async ({ reason, ...address }, context) => {
    const { pause } = (await prepare(address, context)).assessment.work;
    if (pause?.reason !== reason) throw changedSinceShown("This work");
    await pause.resume?.(FIRST_HAND.channel);
  }),

  sendBack: endpoint(WorkAddress.extend({ text: z.string().max(5_000) }), async ({ text, ...address }, context) => {
    const { workspace, assessment } = await prepare(address, context);
    await sendParkedBack(context.project, workspace, assessment, text.trim());
  }),

  /** Answers at once. The review shows how the run goes. */
  runChecks: endpoint(
    WorkAddress.extend({ depth: z.enum(["checks", "proof"]) }),
    async ({ depth, ...address }, context) => {
      const { worktree, workspace, assessment } = await prepare(address, context);
      const { checkRuns, changes, stop } = context;
      if (checkRuns.get(worktree.id)?.isRunning) return;
      function report(message: string, isRunning = true): void {
        if (message) checkRuns.set(worktree.id, { isRunning, message });
        else checkRuns.delete(worktree.id);
        changes.announce();
      }
      report("Starting the checks…");
      const caller = { signal: stop, progress: (message: string) => report(message) };
      const options = { depth, force: depth === "checks", caller, waitMs: Number.POSITIVE_INFINITY };
      void judge(workspace, assessment.work, options).then(
        ({ proof }) => report(depth === "proof" && !proof ? NO_PROOF : "", false),
        (error) => report(messageOf(error), false),
      );
    },
  ),
};

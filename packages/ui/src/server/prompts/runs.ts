import { Refusal } from "@plumbline/core/kernel";
import { openPipeline, type RunReport, readRunReport, runIds } from "@plumbline/core/pipeline";
import * as z from "zod";
import { diffRows } from "../diff/rows.js";
import { type Context, changedSinceShown, endpoint, FIRST_HAND } from "../endpoint.js";

const LISTED_RUNS = 200;

export type RunCard = Pick<RunReport, "run_id" | "status" | "input" | "path" | "reason" | "updated_at">;

const OfRun = z.object({ id: z.string() });

/** One that is damaged hides no other. */
async function listRuns({ project }: Context): Promise<{ runs: RunCard[]; problems: string[] }> {
  const runs: RunCard[] = [];
  const problems: string[] = [];
  for (const id of (await runIds(project.runs.log)).slice(0, LISTED_RUNS)) {
    try {
      const { run_id, status, input, path, reason, updated_at } = await readRunReport(project.runs.log, id);
      runs.push({ run_id, status, input, path, reason, updated_at });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.message);
    }
  }
  return { runs, problems };
}

export async function pausedRuns(context: Context): Promise<RunCard[]> {
  return (await listRuns(context)).runs.filter(({ status }) => status === "paused" || status === "blocked");
}

export const RUN_QUERIES = {
  runs: endpoint(z.object({}), (_input, context) => listRuns(context)),

  run: endpoint(OfRun, ({ id }, { project }) => readRunReport(project.runs.log, id)),

  candidateDiff: endpoint(OfRun.extend({ from: z.int(), to: z.int() }), async ({ id, from, to }, { project }) => {
    const { candidates, path = "prompt.md" } = await readRunReport(project.runs.log, id);
    const [before, after] = [candidates[from], candidates[to]];
    if (before && after) return diffRows(before.text, after.text, { path, whole: true });
    throw new Refusal("not-found", "This run has no such candidate.", "Choose two from the lists.");
  }),
};

function noCatalog(): never {
  throw new TypeError("A run that has started keeps its own skills.");
}

export const RUN_ACTIONS = {
  resumeRun: endpoint(
    OfRun.extend({ revision: z.int(), action: z.enum(["continue", "rewrite", "stop"]), decision: z.string() }),
    async ({ id, revision, action, decision }, { project }) => {
      if ((await readRunReport(project.runs.log, id)).revision !== revision) throw changedSinceShown("This run");
      const pipeline = await openPipeline({ ...project.runs, catalog: noCatalog, poml: project.poml });
      const request = { run_id: id, action, decision: decision.trim() || `The user chose to ${action}.` };
      await pipeline.resume(request, undefined, FIRST_HAND.channel);
    },
  ),
};

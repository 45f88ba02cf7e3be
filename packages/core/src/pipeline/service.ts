import { Refusal } from "../kernel/index.js";
import { checkFixes, checkReply } from "./checks.js";
import { dispatchesWithin } from "./dispatch.js";
import type { Submission } from "./machine/assess.js";
import { isHeldByTests } from "./machine/run.js";
import type { Pipeline, PipelineOptions, RunList, SubmitAllRequest } from "./pipeline.js";
import { captureSource } from "./prompts/capture.js";
import { RECORD_FILE, recordOf } from "./run-folder.js";
import { runIdMaker } from "./run-id.js";
import { openRuns, readOrProblem } from "./runs.js";
import { isHidden } from "./trials/cases.js";
import { prepareTests } from "./trials/validate.js";
import { type RunSummary, type RunView, summaryOf } from "./view.js";

function nonBlank(name: string, text: string): string {
  if (text.trim()) return text;
  throw new Refusal("invalid-arguments", `${name} is blank.`, `Pass the ${name} as text.`);
}

export function createPipeline(options: PipelineOptions): Pipeline {
  const runs = openRuns(options);
  const makeId = runIdMaker();

  async function submit(request: SubmitAllRequest, oneAtATime: boolean): Promise<RunView> {
    const { run_id, fresh_context: freshContext, replies } = request;
    // If the run moves on after this read, the dispatch is stale, and the machine refuses it with these results.
    const run = await runs.read(run_id);
    const submissions: Submission[] = [];
    for (const reply of replies) {
      submissions.push({
        dispatchId: reply.dispatch_id,
        executionId: nonBlank("execution_id", reply.execution_id).trim(),
        output: reply.output,
        checks: await checkReply(run, reply, options.poml),
      });
    }
    return runs.change(run_id, { type: "submit", submissions, freshContext }, { oneAtATime });
  }

  return {
    async start(request, person) {
      const { mode, input, priorities, repeats, passes, unattended } = request;
      nonBlank("input", input);
      const tests = await prepareTests(request.tests ?? [], request);
      const source = await captureSource(request, tests, options.poml);
      const catalog = await options.catalog();
      const id = makeId((options.now ?? Date.now)());
      const start = {
        id,
        mode,
        input,
        priorities: priorities?.trim() ? priorities : undefined,
        tests: tests.map((test, index) => ({ ...test, hidden: isHidden(index) })),
        skills: {
          metapod: mode === "full" ? catalog.get("metapod").text : "",
          judge: catalog.get("judge-dredd").text,
          brian: catalog.get("brian-spillner").text,
        },
        strict: person?.strict ?? false,
        source,
        repeats,
        passes,
        unattended,
      };
      return runs.change(id, { type: "start", start });
    },

    status: runs.view,

    dispatches: async (runId) => dispatchesWithin(await runs.read(runId), options.poml, Number.POSITIVE_INFINITY),

    submit: ({ run_id, fresh_context, ...reply }) => submit({ run_id, fresh_context, replies: [reply] }, true),

    submitAll: (request) => submit(request, false),

    pause: async (runId, reason) => runs.change(runId, { type: "pause", reason: nonBlank("reason", reason) }),

    async resume({ run_id, decision, action = "continue" }, person, given = "relayed") {
      nonBlank("decision", decision);
      const run = await runs.read(run_id);
      const asked = isHeldByTests(run) && action === "continue" ? person : undefined;
      const channel = (await asked?.confirm(`${run.reason} Approve it all the same?`, run.start)) ?? given;
      return runs.change(run_id, { type: "resume", decision, action, channel });
    },

    async applyFixes(runId, fixes) {
      const violations = await checkFixes(await runs.read(runId), fixes, options.poml);
      return runs.change(runId, { type: "fix", fixes, violations });
    },

    async list({ limit = 20, offset = 0 } = {}) {
      const ids = await runs.ids();
      const list: RunList = { runs: [], total: ids.length };
      for (const id of ids.slice(offset, offset + limit)) {
        const run = await readOrProblem(runs, id);
        if (typeof run !== "string") list.runs.push(summaryOf(run));
        else list.unreadable = [...(list.unreadable ?? []), { run_id: id, problem: run }];
      }
      return offset + limit < ids.length ? { ...list, next_offset: offset + limit } : list;
    },

    async readFile(runId, file) {
      const run = await runs.read(runId);
      if (file === RECORD_FILE) return recordOf(run);
      if (!run.dispatch || (file !== "dispatch.json" && file !== "dispatches.json")) return run.artifacts.get(file);
      const isOne = file === "dispatch.json";
      const dispatches = await dispatchesWithin(run, options.poml, isOne ? 0 : Number.POSITIVE_INFINITY);
      return JSON.stringify(isOne ? dispatches[0] : dispatches);
    },

    async prune({ before, dryRun }) {
      const old: RunSummary[] = [];
      for (const id of await runs.ids()) {
        const run = await readOrProblem(runs, id);
        if (typeof run === "string" || Date.parse(run.updatedAt) >= before) continue;
        if (run.status !== "completed" && run.status !== "capped") continue;
        if (!dryRun) await runs.remove(id);
        old.push(summaryOf(run));
      }
      return old;
    },
  };
}

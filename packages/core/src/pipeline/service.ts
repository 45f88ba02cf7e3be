import { Refusal } from "../kernel/index.js";
import { dispatchOf } from "./dispatch.js";
import { latest } from "./machine/run.js";
import type { Pipeline, PipelineOptions, RunList } from "./pipeline.js";
import { RECORD_FILE, recordOf } from "./run-folder.js";
import { runIdMaker } from "./run-id.js";
import { openRuns, readOrProblem } from "./runs.js";
import { failedAssertions, validateTests } from "./trials/assertions.js";
import { isHidden } from "./trials/cases.js";
import { type RunSummary, summaryOf } from "./view.js";

function nonBlank(name: string, text: string): string {
  if (text.trim()) return text;
  throw new Refusal("invalid-arguments", `${name} is blank.`, `Pass the ${name} as text.`);
}

export function createPipeline(options: PipelineOptions): Pipeline {
  const runs = openRuns(options);
  const makeId = runIdMaker();

  return {
    async start({ mode, input, priorities, tests = [] }, person) {
      nonBlank("input", input);
      await validateTests(tests);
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
      };
      return runs.change(id, { type: "start", start });
    },

    status: runs.view,

    async submit({ run_id, dispatch_id: dispatchId, execution_id, fresh_context: freshContext, output }) {
      const executionId = nonBlank("execution_id", execution_id).trim();
      // If the run moves on after this read, the dispatch is stale, and the machine refuses it with these results.
      const run = await runs.read(run_id);
      const isTrial = run.dispatch?.id === dispatchId && run.dispatch.stage === "trial";
      const test = isTrial ? run.start.tests[latest(run).trials.length] : undefined;
      const failed = test ? await failedAssertions(test, output) : [];
      return runs.change(run_id, {
        type: "submit",
        submission: { dispatchId, executionId, freshContext, output, failed },
      });
    },

    pause: async (runId, reason) => runs.change(runId, { type: "pause", reason: nonBlank("reason", reason) }),

    async resume({ run_id, decision, action = "continue" }, person) {
      nonBlank("decision", decision);
      const { hold, reason, start } = await runs.read(run_id);
      const asked = hold === "regression" && action === "continue" ? person : undefined;
      const channel = (await asked?.confirm(`${reason} Approve it all the same?`, start)) ?? "relayed";
      return runs.change(run_id, { type: "resume", decision, action, channel });
    },

    applyFixes: (runId, fixes) => runs.change(runId, { type: "fix", fixes }),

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
      return file === "dispatch.json" && run.dispatch ? JSON.stringify(dispatchOf(run)) : run.artifacts.get(file);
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

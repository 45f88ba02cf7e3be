import { memoryLog } from "@plumbline/core/kernel";
import { bundledSkills } from "@plumbline/core/node";
import { openPipeline } from "@plumbline/core/pipeline";
import { loadCatalog } from "@plumbline/core/skills";
import { PROMPT } from "./outputs.js";

export const catalog = await loadCatalog(bundledSkills());

/** A host with one run, on a log in memory unless told otherwise. `view` is always the last reply. */
export async function startRun(request = {}, options = {}) {
  const log = options.log ?? memoryLog();
  const pipeline = await openPipeline({
    log,
    catalog: () => catalog,
    poml: () => import("@plumbline/core/poml"),
    ...options,
  });
  const view = await pipeline.start({ mode: "optimize-only", input: PROMPT, ...request }, options.person);
  const id = view.run_id;
  const keep = async (reply) => Object.assign(host, { view: await reply }).view;
  const host = {
    id,
    log,
    pipeline,
    view,
    submit: (output, overrides = {}) =>
      keep(
        pipeline.submit({
          run_id: id,
          dispatch_id: host.view.dispatch?.id ?? "none",
          execution_id: crypto.randomUUID(),
          fresh_context: true,
          output,
          ...overrides,
        }),
      ),
    async play(...outputs) {
      for (const output of outputs) await host.submit(output);
      return host.view;
    },
    /** Answers every open dispatch in one call. */
    async answerAll(answer) {
      const replies = (await pipeline.dispatches(id)).map((dispatch, index) => ({
        dispatch_id: dispatch.id,
        execution_id: crypto.randomUUID(),
        output: answer(dispatch, index),
      }));
      return keep(pipeline.submitAll({ run_id: id, fresh_context: true, replies }));
    },
    status: () => keep(pipeline.status(id)),
    pause: (reason) => keep(pipeline.pause(id, reason)),
    resume: (decision, action?, person?) => keep(pipeline.resume({ run_id: id, decision, action }, person)),
    fix: (...fixes) => keep(pipeline.applyFixes(id, fixes)),
  };
  return host;
}

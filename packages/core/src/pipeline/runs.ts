import { messageOf, openStore, Refusal } from "../kernel/index.js";
import { type Request, runMachine, unknownRun } from "./machine/machine.js";
import type { Run } from "./machine/run.js";
import type { PipelineOptions } from "./pipeline.js";
import { refuseLinkedFolder, streamOf, syncFolder } from "./run-folder.js";
import { isRunId } from "./run-id.js";
import { type RunView, viewOf } from "./view.js";

/** The stored runs: their logs, and the readable files that follow from them. */
export interface Runs {
  /** Newest first. */
  ids(): Promise<string[]>;
  read(id: string): Promise<Run>;
  view(id: string): Promise<RunView>;
  change(id: string, request: Request): Promise<RunView>;
  remove(id: string): Promise<void>;
}

export function openRuns({ log, files, now = Date.now }: PipelineOptions): Runs {
  const store = openStore(log, runMachine);

  async function checked(given: string): Promise<string> {
    const id = given.trim().toLowerCase();
    if (!isRunId(id)) throw unknownRun(given);
    if (files) await refuseLinkedFolder(files, id);
    return id;
  }

  async function read(given: string): Promise<Run> {
    const run = await store.read(streamOf(await checked(given)));
    if (!run) throw unknownRun(given);
    return run;
  }

  async function present(run: Run, mustSave: boolean): Promise<RunView> {
    if (!files) return viewOf(run);
    const { id } = run.start;
    const { warnings, unsaved } = await syncFolder(files, run);
    // Another process may have gone further meanwhile, and its run.json must not lose to this older one.
    let written = run;
    while (true) {
      const newest = await store.read(streamOf(id));
      if (!newest || newest.revision <= written.revision) break;
      await syncFolder(files, newest);
      written = newest;
    }
    if (mustSave && unsaved.length > 0) {
      throw new Refusal(
        "files-unsaved",
        `The step is recorded in run ${id}, but not all of its files are written. ${unsaved[0]}`,
        "Do not repeat the call. Once the cause is mended, pipeline_status writes them and gives the next step.",
      );
    }
    return viewOf(run, { warnings: [...warnings, ...unsaved], folder: `${files.root}/${id}` });
  }

  return {
    ids: async () => (await log.list("")).filter(isRunId).reverse(),
    read,
    view: async (id) => present(await read(id), false),
    async change(given, request) {
      const runId = await checked(given);
      const stamp = { at: new Date(now()).toISOString(), freshId: crypto.randomUUID() };
      const { state } = await store.execute(streamOf(runId), { ...request, ...stamp, runId });
      if (!state) throw unknownRun(given);
      return present(state, true);
    },
    async remove(id) {
      await log.remove(id);
      await files?.remove(id);
    },
  };
}

/** One damaged run must not hide the others. */
export function readOrProblem(runs: Runs, id: string): Promise<Run | string> {
  return runs.read(id).catch(messageOf);
}

import { messageOf, openStore, Refusal } from "../kernel/index.js";
import { dispatchesWithin } from "./dispatch.js";
import { exportOf } from "./export.js";
import { type Request, runMachine, unknownRun } from "./machine/machine.js";
import type { Run } from "./machine/run.js";
import type { PipelineOptions } from "./pipeline.js";
import { refuseLinkedFolder, streamOf, syncFolder } from "./run-folder.js";
import { isRunId } from "./run-id.js";
import { type RunView, viewOf } from "./view.js";

/** What the listed dispatches may take of a result. */
const LISTED_CHARS = 20_000;

/** The stored runs: their logs, and the readable files that follow from them. */
export interface Runs {
  /** Newest first. */
  ids(): Promise<string[]>;
  read(id: string): Promise<Run>;
  view(id: string): Promise<RunView>;
  /** A host that answers one trial at a time has seen the list of the others, so it is not repeated for each. */
  change(id: string, request: Request, options?: { oneAtATime: boolean }): Promise<RunView>;
  remove(id: string): Promise<void>;
}

export function openRuns({ log, files, poml, now = Date.now }: PipelineOptions): Runs {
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

  function execute(runId: string, request: Request): ReturnType<typeof store.execute> {
    const stamp = { at: new Date(now()).toISOString(), freshId: crypto.randomUUID() };
    return store.execute(streamOf(runId), { ...request, ...stamp, runId });
  }

  /** The export needs the renderer, so it follows the result as a step of its own, which any later call makes up. */
  async function withExport(run: Run): Promise<Run> {
    if (!run.final || run.exported || run.start.tests.length === 0) return run;
    const { candidate } = run.final;
    const { state } = await execute(run.start.id, {
      type: "export",
      candidate,
      text: await exportOf(run, candidate, poml),
    });
    return state ?? run;
  }

  async function present(found: Run, { mustSave = false, listsAll = true } = {}): Promise<RunView> {
    const run = await withExport(found);
    const dispatches = await dispatchesWithin(run, poml, listsAll ? LISTED_CHARS : 0);
    if (!files) return viewOf(run, { dispatches });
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
    return viewOf(run, { dispatches, warnings: [...warnings, ...unsaved], folder: `${files.root}/${id}` });
  }

  return {
    ids: async () => (await log.list("")).filter(isRunId).reverse(),
    read,
    view: async (id) => present(await read(id)),
    async change(given, request, options) {
      const { before, state } = await execute(await checked(given), request);
      if (!state) throw unknownRun(given);
      const isNewWork = state.dispatch?.id !== before?.dispatch?.id;
      return present(state, { mustSave: true, listsAll: isNewWork || !options?.oneAtATime });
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

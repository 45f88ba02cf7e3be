import { join, relative } from "node:path";
import { memoryLog } from "@plumbline/core/kernel";
import { bundledSkills, openStateArea } from "@plumbline/core/node";
import { openPipeline } from "@plumbline/core/pipeline";
import { loadCatalog } from "@plumbline/core/skills";
import { PROMPT, rewrite, scorecard } from "../../packages/core/test/pipeline/outputs.js";
import { elapsedMs, type Figure, interleave, ours, startServer, tempFolder, writeFiles } from "../harness/index.js";

const START = { mode: "optimize-only", input: PROMPT } as const;
const OUTPUTS = [scorecard(7), rewrite(PROMPT), scorecard(9)];

/** Real runs, made in memory and then written out, because syncing each of them would take minutes. */
async function storeRuns(folder: string, count: number) {
  const catalog = await loadCatalog(bundledSkills());
  const log = memoryLog();
  const pipeline = await openPipeline({ log, catalog: () => catalog });
  for (let made = 0; made < count; made++) {
    const { run_id, artifacts } = await pipeline.start(START);
    const stream = `${run_id}/log`;
    const files = { [relative(folder, openStateArea(folder).log.locate(stream, 1))]: (await log.read(stream, 1))[0] };
    for (const file of [...artifacts, "run.json"]) files[join(run_id, file)] = await pipeline.readFile(run_id, file);
    writeFiles(folder, files);
    await log.remove(run_id);
  }
}

async function serverWith(storedRuns: number) {
  const folder = join(tempFolder(), "runs");
  await storeRuns(folder, storedRuns);
  const server = await startServer(ours("pipeline", "--runs-dir", folder));

  const { total, unreadable } = await server.call("list_runs");
  if (total !== storedRuns || unreadable) throw new Error(`The server cannot read the ${storedRuns} stored runs.`);

  return {
    ...server,
    /** The mean over one run's submits. The run is then removed, so that the number stored stays the same. */
    async submitMs() {
      let view = await server.call("prompt_pipeline", START);
      const total = await elapsedMs(async () => {
        for (const output of OUTPUTS) {
          const ids = { run_id: view.run_id, dispatch_id: view.dispatch.id, execution_id: crypto.randomUUID() };
          view = await server.call("pipeline_submit", { ...ids, fresh_context: true, output });
        }
      });
      if (!view.final?.approved) throw new Error(`The run ended as ${view.status}.`);
      await openStateArea(folder).log.remove(view.run_id);
      return total / OUTPUTS.length;
    },
    listMs: () => elapsedMs(() => server.call("list_runs")),
  };
}

/** What stored runs cost a submit, as an MCP client sees it, with every write synced to disk. */
export default async function pipeline(): Promise<Figure[]> {
  const [few, many] = [await serverWith(10), await serverWith(10_000)];
  const submit = await interleave({ few: few.submitMs, many: many.submitMs }, { rounds: 60, warmUp: 5 });
  const list = await interleave({ many: many.listMs }, { rounds: 11 });
  await Promise.all([few.close(), many.close()]);
  return [
    { name: "pipeline_submit, 10 stored runs", value: submit.few, unit: "ms" },
    { name: "pipeline_submit, 10,000 stored runs", value: submit.many, unit: "ms" },
    { name: "pipeline_submit, 10,000 runs against 10", value: submit.many / submit.few, unit: "×", atMost: 1.5 },
    { name: "list_runs, 10,000 stored runs", value: list.many, unit: "ms" },
  ];
}

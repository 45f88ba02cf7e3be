import { type Files, Refusal, sha256 } from "../../kernel/index.js";
import { readCommand, readWorkflow, type WorkflowStep } from "../../markdown/workflow.js";
import { type Job, withProgress } from "../job.js";
import { DEFAULT_OUTPUT_DIR, type Delivery, deliver, inFolder, type Output, reported } from "../outputs.js";
import { type Discovery, discoverSources, suggestGlobs } from "./discover.js";
import { isCommand, type SourceKind, WORKFLOW_GLOBS } from "./kinds.js";
import { documentPrompt, indexPrompt, MAX_LOADED, workflowPrompt } from "./prompts.js";
import { sourceFacts } from "./source-facts.js";
import { findSources, type Source, type SourceSearch, sourceReader } from "./sources.js";

export interface TranslateRequest extends SourceSearch {
  mode: "discover" | "plan" | "apply";
  outputDir?: string | undefined;
  stepwise?: boolean | undefined;
  interpretWindsurf?: boolean | undefined;
  aggregateIndex?: boolean | undefined;
  indexName?: string | undefined;
  overwrite?: boolean | undefined;
}

/** What a proposal says of its source. The last four are a workflow's. */
export interface SourceSummary {
  source?: string;
  kind: SourceKind | "index";
  steps?: Omit<WorkflowStep, "markdown">[];
  artifacts?: string[];
  completionCriteria?: string[];
  variables?: string[];
}

export type Translation = Delivery<SourceSummary> & Partial<Discovery>;

const MAX_NAME_BYTES = 200;

/**
 * `docs/api.md` gives `docs__api.md.poml`. A name depends on its source's path alone, so it is the same in every run;
 * a path that could be confused with another after flattening also gets its hash.
 */
function outputName(path: string): string {
  const flat = path.replace(/^\./, "_").replaceAll("/", "__");
  const isPlain = !/__|(^|\/)_|_(\/|$)|[~\\]/.test(path) && new TextEncoder().encode(flat).length <= MAX_NAME_BYTES;
  return `${isPlain ? flat : `${[...flat.replaceAll("\\", "_")].slice(-50).join("")}~${sha256(path).slice(0, 12)}`}.poml`;
}

function pathFrom(folder: string, path: string): string {
  const [from, to] = [folder === "." ? [] : folder.split("/"), path.split("/")];
  while (from.length > 0 && from[0] === to[0]) for (const parts of [from, to]) parts.shift();
  return [...from.map(() => ".."), ...to].join("/");
}

async function translated(
  source: Source,
  folder: string,
  request: TranslateRequest,
): Promise<Output<SourceSummary> & { warnings: string[] }> {
  const { kind, site, text } = source;
  const path = inFolder(folder, outputName(source.path));
  if (kind === "workflow" && request.interpretWindsurf !== false) {
    const workflow = isCommand(source.path) ? readCommand(text) : readWorkflow(text);
    const { artifacts, completionCriteria, variables, warnings } = workflow;
    const steps = workflow.steps.map(({ markdown: _, ...step }) => step);
    return {
      path,
      content: workflowPrompt(source.path, workflow),
      facts: { source: source.path, kind, steps, artifacts, completionCriteria, ...(variables && { variables }) },
      warnings,
    };
  }
  const facts = await sourceFacts(kind, source.path, text);
  const document = {
    path: source.path,
    src: pathFrom(folder, source.path),
    kind: kind === "workflow" ? "guide" : kind,
    site,
    facts,
  } as const;
  return {
    path,
    content: documentPrompt(document, request.stepwise === true),
    facts: { source: source.path, kind },
    warnings: facts.warnings,
  };
}

async function indexOf(
  files: Files,
  folder: string,
  name: string,
  outputs: readonly Output<SourceSummary>[],
): Promise<Output<SourceSummary>> {
  const path = await files.resolve(inFolder(folder, name.endsWith(".poml") ? name : `${name}.poml`));
  if (outputs.some((output) => output.path === path)) {
    throw new Refusal("name-taken", `The index and a prompt would both be ${path}.`, "Pass another indexName.");
  }
  const indexFolder = path.includes("/") ? path.slice(0, path.lastIndexOf("/")) : ".";
  const entries = outputs.map((output) => ({ src: pathFrom(indexFolder, output.path), ...output.facts }));
  return { path, content: indexPrompt(entries), facts: { kind: "index" } };
}

/** Finds documents, configs and workflows, and proposes or writes a prompt for each. */
export async function translateFiles(files: Files, request: TranslateRequest, job: Job = {}): Promise<Translation> {
  const { mode, overwrite } = request;
  if (mode === "discover") return discoverSources(files, request, job);
  const folder = await files.resolve(request.outputDir || DEFAULT_OUTPUT_DIR);
  const warnings: string[] = [];
  const found = await findSources(files, request, warnings, job);
  const read = sourceReader(files, warnings);
  const outputs: Output<SourceSummary>[] = [];
  for await (const path of withProgress(found, "Translating", job)) {
    const source = await read(path);
    if (!source) continue;
    const output = await translated(source, folder, request);
    outputs.push(output);
    warnings.push(...output.warnings.map((warning) => `${path}: ${warning}`));
  }
  const advice =
    outputs.length === 0
      ? await suggestGlobs(files, [], job)
      : {
          notes: [
            mode === "plan"
              ? "selections narrows this to the files that you name."
              : "render_poml turns a prompt into messages.",
          ],
        };
  if (request.aggregateIndex && outputs.length > MAX_LOADED)
    warnings.push(`The index lists every prompt, but loads only the first ${MAX_LOADED}.`);
  if (outputs.length === 0) warnings.push("No file matched.");
  else if (request.aggregateIndex)
    outputs.push(await indexOf(files, folder, request.indexName || "index.poml", outputs));
  return reported(
    { ...advice, ...(await deliver(files, outputs, { mode, overwrite }, job)) },
    { notes: advice.notes, warnings },
  );
}

/** `translateFiles`, looking in the workflow folders unless told otherwise. */
export function translateWorkflows(files: Files, request: TranslateRequest, job: Job = {}): Promise<Translation> {
  return translateFiles(
    files,
    { ...request, includeGlobs: request.includeGlobs?.length ? request.includeGlobs : WORKFLOW_GLOBS },
    job,
  );
}

import type { Files } from "../../kernel/index.js";
import { renderText } from "../blocks.js";
import { withoutOutputs } from "../discovery.js";
import type { Job } from "../job.js";
import { type Delivery, deliver, type Format, inFolder, inFormat, type Output, reported } from "../outputs.js";
import { SKELETON_PATHS, skeletonOutputs } from "../prp/skeleton.js";
import { NOT_STATED, planningDocument, rulesDocument, taskDocument } from "./documents.js";
import { type Ide, rulePlace } from "./ide-rules.js";
import { scanProject } from "./scan.js";

export interface DocsRequest {
  mode?: "plan" | "apply" | undefined;
  outputDir?: string | undefined;
  planning?: boolean | undefined;
  task?: boolean | undefined;
  rules?: boolean | undefined;
  overwrite?: boolean | undefined;
  ideRules?: readonly Ide[] | undefined;
  projectName?: string | undefined;
  format?: Format | undefined;
  includePrpSkeleton?: boolean | undefined;
}

/** Proposes or writes a plan, a task list and rules for agents, from what the repository holds. */
export async function generateDocs(files: Files, request: DocsRequest, job: Job = {}): Promise<Delivery> {
  const {
    mode = "plan",
    planning = true,
    task = true,
    rules = true,
    format = "md",
    overwrite,
    includePrpSkeleton,
  } = request;
  const folder = await files.resolve(request.outputDir || "docs");
  const [planningStem = "", taskStem = "", rulesStem = ""] = ["PLANNING", "TASK", "AI_RULES"].map((name) =>
    inFolder(folder, name),
  );
  const places = await Promise.all([...new Set(request.ideRules)].map((ide) => rulePlace(files, ide)));
  const own = new Set([
    ...[planningStem, taskStem, rulesStem].map((stem) => `${stem}.md`),
    ...places.map(({ path }) => path),
    ...SKELETON_PATHS,
  ]);
  const scan = await scanProject(
    withoutOutputs(files, (path) => own.has(path)),
    job,
  );
  const name = request.projectName?.replace(/\s+/g, " ").trim() || scan.facts.name;

  const pathOf = async (stem: string, generated: boolean): Promise<string | undefined> => {
    if (generated) return `${stem}.${format === "poml" ? "poml" : "md"}`;
    return (await files.stat(`${stem}.md`)) && `${stem}.md`;
  };
  const rulesPoml = rulesDocument(name, scan, {
    planning: await pathOf(planningStem, planning),
    task: await pathOf(taskStem, task),
  });
  const rulesText = (await renderText(rulesPoml)).text;
  const outputs: Output[] = [
    ...(planning ? await inFormat(format, planningStem, planningDocument(name, scan)) : []),
    ...(task ? await inFormat(format, taskStem, taskDocument(name, scan)) : []),
    ...(rules ? await inFormat(format, rulesStem, rulesPoml) : []),
    ...places.map(({ path, frontMatter = "" }) => ({ path, content: `${frontMatter}${rulesText}\n` })),
    ...(includePrpSkeleton ? await skeletonOutputs(format, scan.facts) : []),
  ];
  const notes = [
    ...(outputs.some(({ content }) => content.includes(NOT_STATED))
      ? [`Where PLANNING says "${NOT_STATED}", ask the user and fill it in.`]
      : []),
    ...(includePrpSkeleton ? ["Fill in INITIAL.md, then call generate_prp."] : []),
  ];
  const warnings = [...(scan.facts.warnings ?? []), ...places.flatMap(({ warning }) => warning ?? [])];
  return reported(await deliver(files, outputs, { mode, overwrite }, job), { notes, warnings });
}

import { type Files, LIMITS, Refusal } from "../../kernel/index.js";
import { readBrief } from "../../markdown/brief.js";
import { mentionedPaths, projectFacts, surveyRequest } from "../../project/internal.js";
import { withoutOutputs } from "../discovery.js";
import type { Job } from "../job.js";
import { type Delivery, deliver, type Format, inFolder, inFormat, reported } from "../outputs.js";
import { withTestTools } from "../project/test-tools.js";
import { prpDocument, shortTitle } from "./document.js";

export interface PrpRequest {
  mode?: "plan" | "apply" | undefined;
  initialPath?: string | undefined;
  outputDir?: string | undefined;
  format?: Format | undefined;
  docsLinks?: readonly string[] | undefined;
  examples?: readonly string[] | undefined;
  overwrite?: boolean | undefined;
  projectName?: string | undefined;
}

const NAME_WORDS = 6;
const FILLER = /^(a|an|the|we|i|to|want|need|that|of|for|with|and|in|on|as|so|can|should|please)$/;
const BRIEF_FORM = 'Describe the feature under a "## FEATURE:" heading';

function fileName(title: string): string {
  const words = (title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((word) => !FILLER.test(word));
  return [...words.slice(0, NAME_WORDS).join("-")].slice(0, 60).join("") || "feature";
}

/** Writes a Product Requirements Prompt from a brief and the project as it is. */
export async function generatePrp(files: Files, request: PrpRequest, job: Job = {}): Promise<Delivery> {
  const { mode = "apply", format = "md", docsLinks = [], examples = [], overwrite } = request;
  const briefPath = await files.resolve(request.initialPath || "INITIAL.md");
  if (!(await files.stat(briefPath))) {
    throw new Refusal(
      "file-not-found",
      `There is no brief ${briefPath} in ${files.root}.`,
      `${BRIEF_FORM} in that file, or pass initialPath.`,
    );
  }
  const brief = readBrief(await files.readText(briefPath, LIMITS.textArgumentChars * 4));
  const [first] = brief.requirements;
  if (!first)
    throw new Refusal("empty-brief", `${briefPath} describes no feature.`, `${BRIEF_FORM}, in place of any [hint].`);

  const title = brief.title ?? shortTitle(first.summary);
  const folder = await files.resolve(request.outputDir || "PRPs");
  const stem = inFolder(folder, fileName(title));
  if (format !== "poml" && `${stem}.md` === briefPath)
    throw new Refusal("name-taken", `The PRP would replace its own brief, ${briefPath}.`, "Pass another outputDir.");
  const project = withoutOutputs(
    files,
    (path) => path === briefPath || path.startsWith(`${stem}.`) || path.startsWith("PRPs/"),
  );
  const examplePaths = mentionedPaths([brief.examples, ...examples].join("\n"));
  const { ranked: related, paths } = await surveyRequest(project, `${brief.feature}\n${examplePaths.join(" ")}`);
  const detected = await withTestTools(project, await projectFacts(project, paths), paths);
  const facts = { ...detected, name: request.projectName?.trim() || detected.name };

  const warnings =
    facts.checks.length === 0
      ? ["The project defines no lint, test or build command, so the PRP has no validation commands."]
      : [];
  warnings.push(...(facts.warnings ?? []));
  for (const path of examplePaths) {
    if (!path.includes("*") && !(await files.stat(path).catch(() => undefined)))
      warnings.push(`The example ${path} is not in the project.`);
  }
  const outputs = await inFormat(format, stem, prpDocument({ title, brief, facts, related, docsLinks, examples }));
  const notes = [`Refine its tasks where you know more, then call execute_prp with prpPath ${outputs[0]?.path}.`];
  return reported(await deliver(files, outputs, { mode, overwrite }, job), { notes, warnings });
}

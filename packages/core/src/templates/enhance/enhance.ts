import type { Files } from "../../kernel/index.js";
import { element, type Message } from "../../poml/index.js";
import { bullets, paragraph, pomlDocument, renderText, section } from "../blocks.js";
import { withoutOutputs } from "../discovery.js";
import type { Job, Report } from "../job.js";
import { fewWarnings } from "../outputs.js";
import { isProgrammingLanguage } from "../project/facts.js";
import { type EnhanceSettings, readEnhanceConfig } from "./config.js";
import { additionsFor } from "./defaults.js";
import { KINDS, type KindDefaults, type RequestKind } from "./kinds.js";
import { type Part, projectParts, projectQuestions } from "./project-parts.js";
import { type Reading, readRequest } from "./reading.js";
import { configLayers, merged } from "./settings.js";

export interface EnhanceRequest extends EnhanceSettings {
  user_request?: string | undefined;
  /** Without it the kind is guessed, and is `general` when the guess is unsure. */
  kind?: RequestKind | undefined;
  profile?: string | undefined;
}

export interface Enhanced extends Report {
  kind: RequestKind;
  /** The brief as compact plain text. */
  enhanced: string;
  poml: string;
  rendered: string;
  messages: Message[];
  /** What the request leaves open. */
  questions: string[];
}

const FALLBACK_REQUEST = "Test request";
const NO_CAPTION = '{"task": {"captionStyle": "hidden"}}';

function styleLines({ style, audience, domain, target_language: language }: EnhanceSettings): string[] {
  return [
    style,
    audience && `Audience: ${audience}`,
    domain && `Domain: ${domain}`,
    language && `${isProgrammingLanguage(language) ? "Write the code in" : "Answer in this language:"} ${language}`,
  ].flatMap((line) => line || []);
}

function linesOf(text = ""): string[] {
  return text
    .split(/\r?\n/)
    .map((line) => line.replace(/^\s*[-*•]\s+/, "").trim())
    .filter(Boolean);
}

/**
 * Turns a brief into a structured prompt. It adds the caller's settings, facts of the project, and the few lines of a
 * kind that the request leaves room for. Without `files` it uses no project and no config.
 */
export async function enhancePrompt(files: Files | undefined, call: EnhanceRequest, job: Job = {}): Promise<Enhanced> {
  const { user_request: given, profile, kind: givenKind, ...own } = call;
  const request = given?.trim() ? given : FALLBACK_REQUEST;
  const config = files && (await readEnhanceConfig(files));
  const layers = configLayers(config, request, profile);
  const chosen = merged([...layers.map((layer) => layer.settings), own]);
  const applied = layers.map(({ name }) => name);
  const project = files && withoutOutputs(files);
  const reading = await readRequest(project, given ?? "", givenKind);
  const { kind, wording } = reading;
  job.debug?.("enhance", {
    kind,
    grounded: Boolean(reading.project),
    root: files?.root,
    config: config?.path,
    applied,
  });

  const told = [wording.text, chosen.style, chosen.output_format, chosen.constraints, chosen.include].flat().join("\n");
  const added = additionsFor(reading, told, givenKind !== undefined);
  // The caller should settle a kind's usual questions with the user. In the prompt they would only be noise.
  const slips = projectQuestions(reading);
  const questions = [...slips, ...added.questions];
  const grounded = project ? await projectParts(project, reading) : [];
  const parts: Part[] = [
    ...grounded,
    ["Style", styleLines(chosen)],
    ["Include", chosen.include ?? []],
    ["Constraints", chosen.constraints ?? added.constraints],
    ["Open Questions", slips],
  ];
  const examples = (chosen.examples ?? []).filter((example) => example.trim());
  const outputFormat = chosen.output_format ? linesOf(chosen.output_format) : added.outputFormat;
  const summary = [...parts, ["Examples", examples] as const, ["Output Format", outputFormat] as const]
    .filter(([, items]) => items.length > 0)
    .map(([caption, items]) => `${caption}: ${items.join("; ").replaceAll("?; ", "? ")}`);

  // A role adds little, and a wrong one misleads, so only a kind that the caller names gives one.
  const defaults: KindDefaults = KINDS[kind];
  const role = givenKind && !(wording.wantsAnswerOnly && defaults.changesCode) ? defaults.role : undefined;
  const isUnchanged = summary.length === 0 && role === undefined;
  const poml = pomlDocument(
    isUnchanged && element("stylesheet", {}, NO_CAPTION),
    role && element("role", {}, role),
    element("task", {}, paragraph(request)),
    parts.map(([caption, items, leadIn]) => items.length > 0 && section(caption, paragraph(leadIn), bullets(items))),
    examples.length > 0 &&
      element(
        "examples",
        { chat: false },
        examples.map((example) => element("example", {}, paragraph(example))),
      ),
    outputFormat.length > 0 && element("output-format", {}, bullets(outputFormat)),
  );
  const { text: rendered, messages } = await renderText(poml);

  return {
    kind,
    enhanced: [request, summary.join("\n")].filter(Boolean).join("\n\n"),
    poml,
    rendered,
    messages,
    questions,
    notes: [
      nextStep(isUnchanged, questions),
      ...(applied.length > 0 ? [`From ${config?.path}: ${applied.join(", ")}.`] : []),
      ...groundingNotes(reading, givenKind),
    ],
    warnings: fewWarnings([
      ...(request === given ? [] : [`user_request is missing, so "${FALLBACK_REQUEST}" was used.`]),
      ...(config?.warnings ?? []),
    ]),
  };
}

function nextStep(isUnchanged: boolean, questions: readonly string[]): string {
  const asking = questions.length > 0 ? " Ask the user the questions that you cannot answer yourself." : "";
  if (!isUnchanged) return `Work from rendered.${asking}`;
  return `There was nothing specific to add, so rendered is the request itself. You can pass audience, style, constraints or output_format.${asking}`;
}

function groundingNotes({ kind, needsProject, project }: Reading, givenKind: RequestKind | undefined): string[] {
  if (needsProject && !project)
    return ["No project was found, so no stack or checks are named. Pass root to add them."];
  if (kind !== "general" || givenKind || project) return [];
  return [
    "The kind of request was not clear. If it is work on this project's code, pass kind to get its stack and checks.",
  ];
}

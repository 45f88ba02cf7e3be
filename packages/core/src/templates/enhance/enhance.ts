import type { Files } from "../../kernel/index.js";
import { element, type Message } from "../../poml/index.js";
import { inspectProject } from "../../project/index.js";
import { surveyRequest } from "../../project/internal.js";
import { bullets, code, paragraph, pomlDocument, renderText, section } from "../blocks.js";
import { withoutOutputs } from "../discovery.js";
import type { Job, Report } from "../job.js";
import { fewWarnings } from "../outputs.js";
import { checkLines, isProgrammingLanguage, projectLines, relatedLine } from "../project/facts.js";
import { type EnhanceSettings, readEnhanceConfig } from "./config.js";
import { KINDS, type KindDefaults, type RequestKind } from "./kinds.js";
import { readRequest } from "./request-kind.js";
import { configLayers, merged } from "./settings.js";

export interface EnhanceRequest extends EnhanceSettings {
  user_request?: string | undefined;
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

type Part = readonly [caption: string, items: readonly string[], leadIn?: string];

const FALLBACK_REQUEST = "Test request";
const RELATED_FILES = 5;
const PLAN_ONLY = "Deliver the plan; carry out none of it yet";

async function projectParts(files: Files, request: string): Promise<{ parts: Part[]; questions: string[] }> {
  const facts = await inspectProject(files);
  if (facts.stack.length === 0 && facts.checks.length === 0) return { parts: [], questions: [] };
  const { ranked, mentions } = await surveyRequest(files, request, RELATED_FILES);
  const missing: string[] = [];
  for (const { written, matches } of mentions) {
    if (matches.length === 0 && !(await files.stat(written).catch(() => true))) missing.push(code(written));
  }
  return {
    parts: [
      ["Project", projectLines(facts)],
      [
        "Related Files",
        ranked.map(relatedLine),
        "Matched by the request's words; confirm them before relying on them.",
      ],
      ["Checks", checkLines(facts), "The project's own commands. A change is done when they pass."],
    ],
    questions: [
      ...(missing.length > 0
        ? [`The project has no ${missing.slice(0, 5).join(" or ")}. Is it new, or is another path meant?`]
        : []),
      ...(facts.checks.length === 0 ? ["The project defines no test or lint command. How is a change verified?"] : []),
    ],
  };
}

function styleLines({ style, audience, domain, target_language: language }: EnhanceSettings): string[] {
  return [
    style,
    audience && `Audience: ${audience}`,
    domain && `Domain: ${domain}`,
    language && `${isProgrammingLanguage(language) ? "Write the code in" : "Answer in this language:"} ${language}`,
  ].flatMap((line) => line || []);
}

/** Turns a brief into a structured prompt. Without `files` it uses no project and no config. */
export async function enhancePrompt(files: Files | undefined, call: EnhanceRequest, job: Job = {}): Promise<Enhanced> {
  const { user_request: given, profile, ...own } = call;
  const request = given?.trim() ? given : FALLBACK_REQUEST;
  const config = files && (await readEnhanceConfig(files));
  const layers = configLayers(config, request, profile);
  const { kind, aboutCode, planOnly } = readRequest(given ?? "");
  const defaults: KindDefaults = KINDS[kind];
  const builtIn = {
    style: defaults.style,
    output_format: defaults.outputFormat.join("\n"),
    include: defaults.include,
    constraints: [...new Set([...defaults.constraints, ...(planOnly ? [PLAN_ONLY] : [])])],
  };
  const chosen = merged([...layers.map((layer) => layer.settings), own]);
  const settings = { ...builtIn, ...chosen };
  const applied = layers.map(({ name }) => name);
  job.debug?.("enhance", { kind, aboutCode, root: files?.root, config: config?.path, applied });

  const project =
    files && aboutCode ? await projectParts(withoutOutputs(files), request) : { parts: [], questions: [] };
  const told = [
    request,
    chosen.audience && `audience ${chosen.audience}`,
    chosen.style && `tone ${chosen.style}`,
    ...(own.constraints ?? []),
    ...(own.include ?? []),
  ].join("\n");
  const open = defaults.questions.flatMap(([question, ...answers]) =>
    answers.some((answer) => answer.test(told)) ? [] : question,
  );
  const questions = [...project.questions, ...open];
  const parts: Part[] = [
    ...project.parts,
    ["Style", styleLines(settings)],
    ["Include", settings.include ?? []],
    ["Constraints", settings.constraints ?? []],
    [
      "Open Questions",
      questions,
      "The request leaves these open. Find the answer or ask; if you must assume, say what you assumed.",
    ],
  ];
  const examples = (settings.examples ?? []).filter((example) => example.trim());
  const outputFormat = (settings.output_format ?? "")
    .split(/\r?\n/)
    .map((line) => line.replace(/^\s*[-*•]\s+/, "").trim())
    .filter(Boolean);

  const poml = pomlDocument(
    element("role", {}, defaults.role),
    element("task", {}, paragraph(request)),
    parts.map(([caption, items, leadIn]) => items.length > 0 && section(caption, paragraph(leadIn), bullets(items))),
    examples.length > 0 &&
      element(
        "examples",
        { chat: false },
        examples.map((example) => element("example", {}, paragraph(example))),
      ),
    element("output-format", {}, bullets(outputFormat)),
  );
  const { text: rendered, messages } = await renderText(poml);
  const summary = [...parts, ["Examples", examples] as const, ["Output Format", outputFormat] as const]
    .filter(([, items]) => items.length > 0)
    .map(([caption, items]) => `${caption}: ${items.join("; ").replaceAll("?; ", "? ")}`);

  return {
    kind,
    enhanced: `${request}\n\n${summary.join("\n")}`,
    poml,
    rendered,
    messages,
    questions,
    notes: [
      `Work from rendered, or save poml to reuse it.${questions.length > 0 ? " Ask the user the questions that you cannot answer yourself." : ""}`,
      ...(applied.length > 0 ? [`From ${config?.path}: ${applied.join(", ")}.`] : []),
      ...(aboutCode && project.parts.length === 0
        ? ["No project was found, so no stack or checks are named. Pass root to add them."]
        : []),
    ],
    warnings: fewWarnings([
      ...(request === given ? [] : [`user_request is missing, so "${FALLBACK_REQUEST}" was used.`]),
      ...(config?.warnings ?? []),
    ]),
  };
}

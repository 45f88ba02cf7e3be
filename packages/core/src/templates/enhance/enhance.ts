import type { Files } from "../../kernel/index.js";
import { element, type Message } from "../../poml/index.js";
import { isSourcePath } from "../../project/paths/index.js";
import { bullets, paragraph, pomlDocument, renderText, section } from "../blocks.js";
import { withoutOutputs } from "../discovery.js";
import type { Job, Report } from "../job.js";
import { fewWarnings } from "../outputs.js";
import { isProgrammingLanguage } from "../project/facts.js";
import { type EnhanceSettings, readEnhanceConfig } from "./config.js";
import { type Grounding, groundRequest, namesSomething } from "./grounding.js";
import { KINDS, type RequestKind } from "./kinds.js";
import { namesPart, type Part, toolingParts } from "./project-parts.js";
import { openQuestions } from "./questions.js";
import { guessKind, type Wording, wordingOf } from "./request-kind.js";
import { configLayers, merged } from "./settings.js";
import { FIX_ORDER } from "./words/kinds.js";
import { EDITS, FIXES_ELSEWHERE, NO_CHANGE, SPEAKS_OF_CHECKS } from "./words/orders.js";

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
const NO_PROJECT = "No project was found, so no stack or checks are named. Pass root to add them.";
const PASS_KIND = "If this is a change to this project's code, pass kind to get its stack and checks.";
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
 * Turns a brief into a structured prompt. It adds the caller's settings and facts of the project, and never guidance of
 * its own, so nothing can contradict the request. Without `files` it uses no project and no config.
 */
export async function enhancePrompt(files: Files | undefined, call: EnhanceRequest, job: Job = {}): Promise<Enhanced> {
  const { user_request: given, profile, kind: givenKind, ...own } = call;
  const request = given?.trim() ? given : FALLBACK_REQUEST;
  const config = files && (await readEnhanceConfig(files));
  const layers = configLayers(config, request, profile);
  const chosen = merged([...layers.map((layer) => layer.settings), own]);
  const applied = layers.map(({ name }) => name);
  const project = files && withoutOutputs(files);
  const wording = wordingOf(given ?? "");
  const grounding = project && (await groundRequest(project, given ?? ""));
  const kind = givenKind ?? guessKind(given ?? "", wording, namesSomething(grounding));
  job.debug?.("enhance", {
    kind,
    grounded: namesSomething(grounding),
    root: files?.root,
    config: config?.path,
    applied,
  });

  const changesCode = KINDS[kind].changesCode && !NO_CHANGE.test(wording.text);
  const needsTooling = changesCode && (givenKind ? givenKind !== "general" : plainlyOrdersChange(wording, grounding));
  const parts: Part[] = [
    ...(grounding && kind !== "writing" ? [namesPart(grounding)] : []),
    ...(project && grounding && needsTooling ? await toolingParts(project, grounding) : []),
    ["Style", styleLines(chosen)],
    ["Include", chosen.include ?? []],
    ["Constraints", chosen.constraints ?? []],
  ];
  const questions = openQuestions(kind, wording, grounding);
  const examples = (chosen.examples ?? []).filter((example) => example.trim());
  const outputFormat = linesOf(chosen.output_format);
  const summary = [...parts, ["Examples", examples] as const, ["Output Format", outputFormat] as const]
    .filter(([, items]) => items.length > 0)
    .map(([caption, items]) => `${caption}: ${items.join("; ")}`);

  // A role adds little, and a wrong one misleads, so only a kind that the caller names gives one.
  const role = givenKind && (changesCode || !KINDS[kind].changesCode) ? KINDS[kind].role : undefined;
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
      ...(needsTooling && !project ? [NO_PROJECT] : []),
      ...(changesCode && !needsTooling && !givenKind ? [PASS_KIND] : []),
    ],
    warnings: fewWarnings([
      ...(request === given ? [] : [`user_request is missing, so "${FALLBACK_REQUEST}" was used.`]),
      ...(config?.warnings ?? []),
    ]),
  };
}

/** Only plain signs count: it names the project's code, says to change it, and leaves open what to run. */
function plainlyOrdersChange({ text, opening }: Wording, grounding: Grounding | undefined): boolean {
  const namesCode = grounding && (grounding.names.length > 0 || grounding.namedPaths.some(isSourcePath));
  const isOrder = EDITS.test(opening) || FIXES_ELSEWHERE.test(opening) || FIX_ORDER.test(text);
  return Boolean(namesCode) && isOrder && !SPEAKS_OF_CHECKS.test(text);
}

function nextStep(isUnchanged: boolean, questions: readonly string[]): string {
  const asking = questions.length > 0 ? " Ask the user the questions that you cannot answer yourself." : "";
  if (!isUnchanged) return `Work from rendered.${asking}`;
  return `There was nothing specific to add, so rendered is the request itself. You can pass audience, style, constraints or output_format.${asking}`;
}

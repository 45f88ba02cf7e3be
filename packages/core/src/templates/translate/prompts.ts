import { cutText } from "../../kernel/index.js";
import type { Workflow, WorkflowStep } from "../../markdown/workflow.js";
import { expression } from "../../poml/build.js";
import { element, type Markup } from "../../poml/index.js";
import { bullets, code, numbered, paragraph, pomlDocument, section } from "../blocks.js";
import type { SourceKind } from "./kinds.js";
import { SITE_MARKUP, type Site } from "./sites.js";
import type { SourceFacts } from "./source-facts.js";
import { WORDING } from "./wording.js";

export interface DocumentSource {
  path: string;
  /** Its path from the folder of the prompt. */
  src: string;
  kind: Exclude<SourceKind, "workflow">;
  site: Site | undefined;
  facts: SourceFacts;
}

export function documentPrompt({ path, src, kind, site, facts }: DocumentSource, stepwise: boolean): string {
  const { task, steps, outputFormat, style } = WORDING[kind];
  const subject = facts.title ? `"${cutText(facts.title, 150)}" (${code(path)})` : code(path);
  return pomlDocument(
    element("task", {}, paragraph(task(subject)), paragraph(site && SITE_MARKUP[site]), bullets(facts.lines)),
    stepwise && element("stepwise-instructions", {}, numbered(steps)),
    element("output-format", {}, bullets(outputFormat)),
    section("Style", bullets(style)),
    section("Source", element("document", { src, parser: "txt" })),
  );
}

function howToRun({ commands, autoRun, alternatives, branches, undoes, done }: WorkflowStep): string | undefined {
  if (done) return "Done already: skip this step.";
  if (alternatives)
    return "Manual: these options are alternatives. Ask which one to take, and run no other's commands.";
  if (undoes) return "Manual: this step undoes earlier work. Skip it unless the user asks for it.";
  if (branches) return "Manual: these commands may be alternatives. Ask which of them to run.";
  if (commands.length === 0) return undefined;
  return autoRun
    ? "Auto-run: run this step's commands without asking."
    : "Manual: ask before running this step's commands.";
}

function stepText(step: WorkflowStep): string {
  const text = step.section ? `(${step.section}) ${step.markdown}` : step.markdown;
  return [text, howToRun(step)].filter(Boolean).join("\n\n");
}

/** `$ARGUMENTS` gives ARGUMENTS, `$1` and `$ARGUMENTS[1]` give ARGUMENT_1, and `${input:tag}` gives tag. */
function variableName(written: string): string {
  const [, input] = /^\$\{input:([A-Za-z_]\w*)/.exec(written) ?? [];
  const [position] = /\d+/.exec(written) ?? [];
  return input ?? (position ? `ARGUMENT_${position}` : "ARGUMENTS");
}

/** Values stand beside the steps and not in them, so that none is spliced into a command unquoted. */
function variablesSection(variables: readonly string[]): Markup | undefined {
  const items = variables.map((written) => {
    const name = variableName(written);
    const value = expression(`typeof ${name} === 'undefined' ? '(not given)' : ${name}`);
    return element("item", {}, `${code(written)} stands for: `, value);
  });
  return section("Variables", items.length > 0 && element("list", {}, items));
}

export function workflowPrompt(path: string, workflow: Workflow): string {
  const { title, summary, steps, unordered, variables = [], artifacts, completionCriteria, before, after } = workflow;
  const name = path.replace(/^.*\/|\.md$/gi, "");
  return pomlDocument(
    element("task", {}, paragraph(`Carry out the workflow "${title ?? name}" (${code(path)}).`), paragraph(summary)),
    variablesSection(variables),
    section("Context", paragraph(before !== summary && before)),
    steps.length > 0 && element("stepwise-instructions", {}, numbered(steps.map(stepText))),
    section("Artifacts", bullets(artifacts.map(code))),
    section("Completion Criteria", bullets(completionCriteria)),
    section(
      "Reference",
      paragraph(
        after && "This is not part of the steps. Use it only where it applies, and ask before running its commands.",
      ),
      paragraph(after),
    ),
    section(
      "Constraints",
      bullets([
        unordered
          ? "The steps may belong to separate procedures: take those that the request calls for, and ask when in doubt"
          : "Take the steps in order",
        "When a step fails and the workflow does not say what to do, stop and report",
        "Ask for the value of a placeholder; do not guess it",
      ]),
    ),
    element(
      "output-format",
      {},
      bullets([
        "Each step: done, skipped or failed, with the result of its commands",
        artifacts.length > 0 && "The artifacts that now exist",
        completionCriteria.length > 0 && "Each completion criterion, with its evidence",
      ]),
    ),
  );
}

// Each `let` reads a file, and thousands would run into the renderer's time limit.
export const MAX_LOADED = 500;

export function indexPrompt(entries: readonly { src: string; source?: string; kind?: string }[]): string {
  return pomlDocument(
    entries
      .slice(0, MAX_LOADED)
      .map(({ src }, index) => element("let", { name: `prompt${index + 1}`, src, type: "string" })),
    element("task", {}, "Choose the prompt below that fits the request, and say why."),
    section(
      "Prompts",
      numbered(entries.map(({ src, source = "", kind }) => `${code(src)}: ${kind}, from ${code(source)}`)),
    ),
  );
}

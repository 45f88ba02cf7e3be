import type { Diagnostic, Prompt, PromptSignature } from "../../poml/index.js";
import { type Reading, reading, rejection } from "../contracts/reading.js";
import { type PromptTest, testName, type Variables } from "../trials/cases.js";
import { frontMatterOf, invalidPrompt, type PomlEngine, type PomlLoader, type PromptSource } from "./source.js";
import { nunjucksCodeIn, slotValue, splitTemplate, variablesIn } from "./text-template.js";

/** One text of a prompt, ready to be filled. */
interface Template {
  /** The variables that have no value of their own. */
  variables(known: ReadonlySet<string>): Promise<string[]>;
  fill(vars: Variables): Promise<Reading<Prompt>>;
}

/** The messages that one test gives, or why it gives none. */
export type Renderer = (test: PromptTest) => Promise<Reading<Prompt>>;

export function describeDiagnostic({ file, line, message }: Diagnostic): string {
  return `${file}:${line}: ${message}`;
}

function textTemplate(text: string): Template {
  return {
    variables: async (known) => [...variablesIn(text, known)],
    async fill(vars) {
      const known = new Set(Object.keys(vars));
      const reasons: string[] = [];
      const code = nunjucksCodeIn(text, known);
      if (code) reasons.push(`${code} is not run: a text prompt takes only plain {{variables}}. For logic, use POML.`);

      const pieces = splitTemplate(text, known).map((piece) => {
        if (typeof piece === "string") return piece;
        const value = slotValue(piece, vars);
        const given = known.size > 0 ? `The test has ${[...known].join(", ")}.` : "The test has no variables.";
        if (value === undefined) reasons.push(`Nothing fills ${piece.written}. ${given}`);
        return value;
      });
      return reading(reasons, { messages: [{ speaker: "human", content: pieces.join("") }] });
    },
  };
}

function pomlTemplate(text: string, { files, path: file }: PromptSource, poml: PomlEngine): Template {
  let signature: Promise<PromptSignature> | undefined;
  return {
    async variables(known) {
      signature ??= poml.signatureOf(text, { files, file });
      const { variables } = await signature;
      // A default makes `input` optional, and a test's input still belongs there.
      return variables.filter(({ name, required }) => required || known.has(name)).map(({ name }) => name);
    },
    async fill(context) {
      const { diagnostics, ...prompt } = await poml.render(text, { files, file, context });
      const errors = diagnostics.filter(({ severity }) => severity === "error");
      return reading(errors.map(describeDiagnostic), prompt);
    },
  };
}

/** A prompt that has no place for the input is the instructions, and the input is what the user says. */
function withUserMessage(prompt: Prompt, input: string): Prompt {
  const [only] = prompt.messages;
  const isInstructions = prompt.messages.length === 1 && only?.speaker === "human" && typeof only.content === "string";
  const opening = isInstructions ? [{ ...only, speaker: "system" as const }] : prompt.messages;
  return { ...prompt, messages: [...opening, { speaker: "human", content: input }] };
}

async function renderTest(template: Template, test: PromptTest): Promise<Reading<Prompt>> {
  const { vars = {} } = test;
  // A tests file has only variables, so there the input is the one named so.
  const input = test.input ?? vars.input;
  if (typeof input !== "string") return template.fill(vars);

  const used = await template.variables(new Set([...Object.keys(vars), "input"]));
  if (used.includes("input")) return template.fill({ ...vars, input });
  const open = used.filter((name) => !Object.hasOwn(vars, name));
  const [only] = open;
  if (open.length > 1) return rejection([`One input cannot fill ${open.join(" and ")}. Give each a value in vars.`]);
  if (only) return template.fill({ ...vars, [only]: input });
  const filled = await template.fill(vars);
  return filled.ok ? reading([], withUserMessage(filled.value, input)) : filled;
}

export async function loadPoml(loader: PomlLoader | undefined): Promise<PomlEngine> {
  if (loader) return loader();
  throw invalidPrompt("This server cannot render POML.", "Run it on Node, or pass the prompt as plain text.");
}

export async function openRenderer(
  text: string,
  source: PromptSource,
  poml: PomlLoader | undefined,
): Promise<Renderer> {
  // The line break that ends a file is no part of the prompt.
  const body = text.slice(frontMatterOf(text, source.format).length).trim();
  const template = source.format === "poml" ? pomlTemplate(text, source, await loadPoml(poml)) : textTemplate(body);
  return (test) => renderTest(template, test);
}

/** Every test's messages, or the faults of the first test that has any. */
export async function renderAll(render: Renderer, tests: readonly PromptTest[]): Promise<Reading<Prompt[]>> {
  const prompts: Prompt[] = [];
  for (const [index, test] of tests.entries()) {
    const rendered = await render(test);
    if (!rendered.ok) return rejection(rendered.reasons.map((reason) => `${testName(test, index)}: ${reason}`));
    prompts.push(rendered.value);
  }

  const distinct = (values: readonly unknown[]): number => new Set(values.map((each) => JSON.stringify(each))).size;
  if (distinct(prompts) === 1 && distinct(tests.map(({ vars }) => vars)) > 1) {
    const names = Object.keys(tests[0]?.vars ?? {}).join(", ");
    const cure = 'Put {{name}} where each goes, or name a variable "input" to send it as the user\'s message.';
    return rejection([`Every test gives the same messages: the prompt uses none of ${names} that differ. ${cure}`]);
  }
  return reading([], prompts);
}

/** As `renderAll`, for a prompt that the user gave: a fault is theirs to mend before anything is run. */
export async function renderOrRefuse(render: Renderer, tests: readonly PromptTest[], name: string): Promise<Prompt[]> {
  const rendered = await renderAll(render, tests);
  if (rendered.ok) return rendered.value;
  const problem = [`${name} cannot be filled from the tests.`, ...rendered.reasons].join("\n");
  throw invalidPrompt(problem, "Correct the prompt or the tests. Nothing was run.");
}

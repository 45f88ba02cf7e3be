import { dump } from "js-yaml";
import { splitTemplate, variablesIn } from "../prompts/text-template.js";
import { type Assertion, checkOf, type PromptTest, takesList } from "./cases.js";
import { asText, listOf } from "./values.js";

const HEADER = "# Run with: npx promptfoo eval -c <this file> -r <provider>\n";
/** A brace or hash that Nunjucks would read as syntax, also when a variable follows it. */
const TEMPLATE_SYNTAX = /\{(?=[{%#]|$)|(?<=\{)\{|#(?=\})/g;
/** promptfoo loads or runs what starts with a scheme, such as `file://` or `package:`. */
const SCHEME_START = /^[a-z](?=[a-z]*:(?:\/\/|\S+:))/;

const printed = (text: string): string => `{{ ${JSON.stringify(text)} }}`;

/**
 * promptfoo renders prompts and values with Nunjucks. It leaves a raw block unrendered when that seems to use an
 * unknown variable, so each troublesome character is printed by an expression of its own.
 */
function literal(text: string): string {
  return text.replace(TEMPLATE_SYNTAX, printed).replace(SCHEME_START, printed);
}

/** promptfoo drops a variable's last line break, unless an expression prints it. */
function literalValue(text: string): string {
  return literal(text).replace(/\n$/, printed);
}

function exportedAssertion(assertion: Assertion): object {
  const { type, value } = assertion;
  if (checkOf(assertion) === "is-json") return value ? { type, value: JSON.parse(value) } : { type };
  return { type, value: takesList(assertion) ? listOf(value ?? "").map(literal) : literal(value ?? "") };
}

/** What to export of one prompt: a template, and for each test the text of its variables. */
export interface ExportedPrompt {
  template: string;
  vars: Record<string, string>[];
}

/** For tests that have only an `input`. It goes where the prompt's one `{{variable}}` is, or else after the prompt. */
export function withInputVariable(prompt: string, tests: readonly PromptTest[]): ExportedPrompt {
  const pieces = splitTemplate(prompt);
  const template =
    variablesIn(prompt).size === 1
      ? pieces.map((piece) => (typeof piece === "string" ? literal(piece) : "{{input}}")).join("")
      : `${literal(prompt)}\n\n{{input}}`;
  return { template, vars: tests.map(({ input = "" }) => ({ input })) };
}

/** For a text whose every variable each test has by name. Undefined for any other. */
export function withNamedVariables(prompt: string, tests: readonly PromptTest[]): ExportedPrompt | undefined {
  const pieces = splitTemplate(prompt, new Set(Object.keys(tests[0]?.vars ?? {})));
  const slots = pieces.filter((piece) => typeof piece !== "string");
  const isPlain = slots.every(({ name, path }) => path.length === 0 && /^\w+$/.test(name));
  const sendsInput = ({ input, vars = {} }: PromptTest): boolean =>
    input !== undefined || ("input" in vars && !slots.some(({ name }) => name === "input"));
  if (!isPlain || slots.length === 0 || tests.some(sendsInput)) return undefined;
  return {
    template: pieces.map((piece) => (typeof piece === "string" ? literal(piece) : `{{${piece.name}}}`)).join(""),
    vars: tests.map(({ vars = {} }) => Object.fromEntries(slots.map(({ name }) => [name, asText(vars[name])]))),
  };
}

/** A run's tests and its final prompt, for repeating the trials in promptfoo. */
export function promptfooConfig({ template, vars }: ExportedPrompt, tests: readonly PromptTest[], repeats = 1): string {
  const config = {
    description: "Exported by plumbline-pipeline",
    // A prompt of one line can be mistaken for a file's path.
    prompts: [template.includes("\n") ? template : `${template}\n`],
    providers: ["openai:gpt-5-mini"],
    ...(repeats > 1 && { evaluateOptions: { repeat: repeats } }),
    tests: tests.map(({ description, assert, trim }, index) => ({
      description,
      vars: Object.fromEntries(Object.entries(vars[index] ?? {}).map(([name, text]) => [name, literalValue(text)])),
      assert: assert.map(exportedAssertion),
      ...(trim && { options: { transform: "output.trim()" } }),
    })),
  };
  return HEADER + dump(config, { lineWidth: -1, noRefs: true, quotingType: '"' });
}

import { stringify } from "yaml";
import type { TestCase } from "./cases.js";

const VARIABLE = /\{\{ *([A-Za-z_]\w*) *\}\}/g;
const TEMPLATE_SYNTAX = /\{[{%#]|#\}|\{$/;
const HEADER = "# Run with: npx promptfoo eval -c <this file> -r <provider>\n";

/** promptfoo renders prompts and values with Nunjucks, in which only a raw block leaves braces alone. */
function literal(text: string): string {
  if (!TEMPLATE_SYNTAX.test(text)) return text;
  const rawTags = /\{(?=%-?\s*(?:end)?raw\b)/g;
  return `{% raw %}${text.replace(rawTags, '{% endraw %}{{ "{" }}{% raw %}')}{% endraw %}`;
}

/** The input goes where the prompt's one `{{variable}}` is, or else after the prompt, as in a trial. */
function template(prompt: string): string {
  const variables = new Set([...prompt.matchAll(VARIABLE)].map(([, name]) => name));
  if (variables.size !== 1) return `${literal(prompt)}\n\n{{input}}`;
  const text = prompt
    .split(VARIABLE)
    .map((piece, index) => (index % 2 === 1 ? "{{input}}" : literal(piece)))
    .join("");
  // A prompt of one line can be mistaken for a file's path.
  return text.includes("\n") ? text : `${text}\n`;
}

/** The run's tests and its final prompt, for repeating the trials against a real provider. */
export function promptfooConfig(prompt: string, tests: readonly TestCase[]): string {
  const config = {
    description: "Exported by plumbline-pipeline",
    prompts: [template(prompt)],
    providers: ["openai:gpt-5-mini"],
    tests: tests.map(({ input, assert }) => ({
      vars: { input: literal(input) },
      assert: assert.map(({ type, value }) =>
        value === undefined || type.endsWith("is-json") ? { type } : { type, value: literal(value) },
      ),
    })),
  };
  return HEADER + stringify(config, { lineWidth: 0 });
}

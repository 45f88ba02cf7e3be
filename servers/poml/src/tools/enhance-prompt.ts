import type { Enhanced } from "@plumbline/core/templates";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, templates } from "../context.js";
import { Kind, REPORT, REPORT_TYPES, Switch, Text, Texts } from "../fields.js";
import { withResource } from "../long-prompts.js";

type Result = Enhanced & { resource?: string };

export const enhancePrompt: Tool<Context> = defineTool({
  name: "enhance_prompt",
  description:
    "Turn a request, in any language, into a prompt, as POML and as rendered text. Use it to hand work over. The request stays verbatim; names in it get their files, and a coding `kind` the stack and checks; gaps come back as questions.",
  effect: "read",
  input: z.object({
    user_request: Text.describe("The request, in the user's own words"),
    kind: Kind,
    audience: Text,
    style: Text,
    target_language: Text.describe("Of the answer, or of the code"),
    domain: Text,
    output_format: Text.describe("One item a line"),
    include: Texts.describe("What the answer must cover"),
    constraints: Texts,
    examples: Texts,
    profile: Text.describe("From poml-mcp.config.yml"),
    with_poml: Switch.describe("Get the POML even when results are brief"),
  }),
  output: {
    resource: "Only when the result is very long: the URI of `rendered` as a resource.",
    kind: "The kind that was given or guessed; `general` when the guess was unsure.",
    enhanced: "The brief as compact plain text.",
    poml: "The brief as POML.",
    rendered: "The POML, rendered as Markdown.",
    messages: "The POML, rendered as `{ speaker, content }` messages.",
    questions: "What the request leaves open.",
    ...REPORT,
  },
  outputTypes: {
    resource: "string",
    kind: "string",
    enhanced: "string",
    poml: "string",
    rendered: "string",
    messages: "object[]",
    questions: "string[]",
    ...REPORT_TYPES,
  },
  cli: {
    positional: "user_request",
    bare: {
      description: "Print only the rendered prompt. Warnings go to stderr.",
      split: ({ rendered, warnings }: Result) => ({ stdout: rendered, stderr: warnings }),
    },
  },
  async run({ with_poml: _, ...request }, context: Context): Promise<Result> {
    const result = await (await templates()).enhancePrompt(await context.findFiles(), request, context.job);
    return withResource(result, result.rendered, context);
  },
  brief: ({ enhanced, messages, poml, ...rest }, { with_poml }) => (with_poml ? { ...rest, poml } : rest),
});

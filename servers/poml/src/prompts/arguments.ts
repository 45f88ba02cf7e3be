import { cutText, messageOf, Refusal } from "@plumbline/core/kernel";
import type { PromptVariable, VariableType } from "@plumbline/core/poml";
import * as z from "zod";

const SHOWN_CHARS = 80;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;
const YES = ["true", "yes", "y", "on", "1"];
const NO = ["false", "no", "n", "off", "0"];
const HOW_TO_WRITE: Readonly<Record<VariableType, string>> = {
  text: "Text",
  number: "A number",
  boolean: "true or false",
  list: "A list: items with commas between them, one a line, or a JSON array",
  json: "JSON",
};

/** MCP's prompt arguments are text. A `loose` prompt takes anything, so that a call gets to its file's errors. */
export function argumentsOf(variables: readonly PromptVariable[], { loose }: { loose: boolean }): z.ZodObject {
  // Some clients fill arguments by position, so those that must be given come first.
  const ordered = variables.toSorted((a, b) => Number(isNeeded(b)) - Number(isNeeded(a)));
  const fields = ordered.map((variable) => {
    const text = isNeeded(variable) && !loose ? z.string() : z.string().optional();
    const fallback = variable.default === undefined ? "" : `. Default: ${shown(variable.default)}`;
    return [variable.name, text.describe(`${HOW_TO_WRITE[variable.type]}${fallback}`)];
  });
  return loose ? z.looseObject(Object.fromEntries(fields)) : z.object(Object.fromEntries(fields));
}

/** The arguments as the document uses them. */
export function contextOf(
  variables: readonly PromptVariable[],
  args: Record<string, unknown>,
): Record<string, unknown> {
  const entries = variables.flatMap((variable) => {
    const text = args[variable.name];
    // Clients send a blank for an argument that the user skipped.
    if (typeof text === "string" && text.trim() !== "") return [[variable.name, converted(text, variable)]];
    if (isNeeded(variable) && text !== undefined) throw badArgument(variable, "is empty");
    return variable.required && variable.guarded ? [[variable.name, undefined]] : [];
  });
  return Object.fromEntries(entries);
}

/** The author of `<p if="note">` expects that there may be no note. */
function isNeeded({ required, guarded }: PromptVariable): boolean {
  return required && !guarded;
}

function converted(text: string, variable: PromptVariable): unknown {
  const trimmed = text.trim();
  switch (variable.type) {
    case "text":
      return text;
    case "number":
      if (NUMBER.test(trimmed)) return Number(trimmed);
      throw badArgument(variable, `cannot be ${shown(text)}`);
    case "boolean":
      if ([...YES, ...NO].includes(trimmed.toLowerCase())) return YES.includes(trimmed.toLowerCase());
      throw badArgument(variable, `cannot be ${shown(text)}`);
    case "list":
      return /^\[.*\]$/s.test(trimmed) ? parsed(trimmed, variable) : itemsOf(trimmed);
    case "json":
      return parsed(trimmed, variable);
  }
}

function itemsOf(text: string): string[] {
  const items = text.includes("\n")
    ? text.split("\n").map((line) => line.replace(/^\s*[-*•]\s/, ""))
    : text.split(/[,，、]/);
  return items.map((item) => item.trim()).filter(Boolean);
}

function parsed(text: string, variable: PromptVariable): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badArgument(variable, `is not valid JSON: ${messageOf(error)}`);
  }
}

function badArgument({ name, type }: PromptVariable, problem: string): Refusal {
  return new Refusal(
    "invalid-arguments",
    `${name} ${problem}.`,
    `Give ${name} again. It takes: ${HOW_TO_WRITE[type]}.`,
  );
}

function shown(value: unknown): string {
  return cutText(JSON.stringify(value), SHOWN_CHARS);
}

import { cutText, Refusal } from "@plumbline/core/kernel";
import type { z } from "zod";
import type { Arguments } from "../define/tool.js";
import { coerce, isRecord } from "./coerce.js";
import { describePath, describeType, fullSchema, type JsonSchema } from "./schema.js";

const SHOWN_PROBLEMS = 8;

/** A call's arguments as the tool or prompt declares them, or one refusal that names every problem. */
export function parseArguments(target: { name: string; input: z.ZodObject }, given: unknown): Arguments {
  const schema = fullSchema(target.input);
  const coerced = coerce(given ?? {}, schema);
  const parsed = target.input.safeParse(coerced);
  if (parsed.success) return parsed.data;

  const { issues } = parsed.error;
  const problems = issues.slice(0, SHOWN_PROBLEMS).map((issue) => describeIssue(issue, coerced, schema));
  if (issues.length > SHOWN_PROBLEMS) problems.push(`${issues.length - SHOWN_PROBLEMS} more problems follow these`);
  throw new Refusal(
    "invalid-arguments",
    `${problems.join("; ").replace(/\.$/, "")}.`,
    `Correct that and call again: ${target.name} ${describeType(schema)}.`,
  );
}

function describeIssue(issue: z.core.$ZodIssue, root: unknown, rootSchema: JsonSchema): string {
  let [value, schema]: [unknown, JsonSchema | undefined] = [root, rootSchema];
  for (const step of issue.path) {
    value = isRecord(value) || Array.isArray(value) ? Reflect.get(value, step) : undefined;
    schema = typeof step === "number" ? schema?.items : schema?.properties?.[String(step)];
  }
  const place = describePath(issue.path) || "the arguments";
  if (schema && (issue.code === "invalid_type" || issue.code === "invalid_value")) {
    const wanted = `${schema.enum ? "one of " : ""}${describeType(schema)}`;
    return value === undefined ? `${place} is required (${wanted})` : `${place} must be ${wanted}, not ${shown(value)}`;
  }
  const isEmpty = issue.code === "too_small" && issue.minimum === 1 && issue.origin !== "number";
  if (isEmpty && issue.message.startsWith("Too small")) return `${place} must not be empty`;
  return issue.path.length > 0 ? `${place}: ${issue.message}` : issue.message;
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  return isRecord(value) ? "an object" : cutText(JSON.stringify(value), 80);
}

import { LIMITS, sha256 } from "@plumbline/core/kernel";
import type { Context } from "./context.js";

const KEPT_PROMPTS = 20;

/** A client may cut a long result. Its prompt is then also a resource, named first so that the name survives. */
export function withResource<Result extends object>(
  result: Result,
  prompt: string,
  { longPrompts }: Context,
): { resource?: string } & Result {
  if (JSON.stringify(result).length <= LIMITS.resultChars) return result;
  const id = sha256(prompt).slice(0, 16);
  longPrompts.delete(id);
  longPrompts.set(id, prompt);
  for (const oldest of [...longPrompts.keys()].slice(0, -KEPT_PROMPTS)) longPrompts.delete(oldest);
  return { resource: `poml-result://${id}`, ...result };
}

import { type Log, Refusal } from "../kernel/index.js";
import { excerpt } from "./views/text.js";

const DEFAULT_PLAN = "default";

const FIRST_WORD = "planning";
// The prefix keeps a plan called "con" or "nul" from being a device on Windows.
const PREFIX = "p-";
const MAX_WORD = 128;

/** A name is escaped, not hashed, so that plans can be listed without opening them. */
export function streamOf(name: string): string {
  const escaped = name.replace(/[^a-z0-9-]/g, (unit) => `_${unit.charCodeAt(0).toString(36).padStart(4, "0")}`);
  if (/\p{Cc}/u.test(name) || PREFIX.length + escaped.length > MAX_WORD) {
    throw new Refusal(
      "bad-plan-name",
      `The plan name "${excerpt(name, 60)}" is too long or holds a control character.`,
      "Use up to 25 characters of any kind, or up to 126 of a-z, 0-9 and -.",
    );
  }
  return `${FIRST_WORD}/${PREFIX}${escaped}`;
}

export function planName(given: string | undefined): string {
  return given?.trim().normalize() || DEFAULT_PLAN;
}

/** The names of the plans that a log holds. */
export async function listPlans(log: Log): Promise<string[]> {
  return (await log.list(FIRST_WORD))
    .filter((word) => word.startsWith(PREFIX))
    .map((word) =>
      word.slice(PREFIX.length).replace(/_(.{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 36))),
    );
}

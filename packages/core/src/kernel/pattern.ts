import { cutText } from "./cut.js";
import { LIMITS } from "./limits.js";
import { messageOf, Refusal } from "./refusal.js";

// Steps end a runaway first, with the same result on any machine. The clock is for a slow or busy one.
const MAX_STEPS = 30_000_000;
const MAX_MS = LIMITS.runawayMs * 0.85;
const STEPS_BETWEEN_CLOCK_READS = 50_000;

export interface Pattern {
  /** Refuses with `pattern-too-slow` when the pattern runs away on this text. */
  test(text: string): boolean;
}

/** Python and Go write `(?i)` first, and `(?P<name>` for a group. In JavaScript both are errors, so neither is in doubt. */
function inJavaScriptSyntax(source: string, flags: string): { source: string; flags: string } {
  const [prefix = "", inline = ""] = /^\(\?([ims]+)\)/.exec(source) ?? [];
  return {
    source: source.slice(prefix.length).replace(/(?<!\\)\(\?P</g, "(?<"),
    flags: [..."imsu"].filter((flag) => (flags + inline).includes(flag)).join(""),
  };
}

/** A user's regular expression, which gives JavaScript's answer and always ends soon. Flags: `i`, `m`, `s` and `u`. */
export async function compilePattern(source: string, flags = ""): Promise<Pattern> {
  const shown = `The regular expression ${JSON.stringify(cutText(source, 200))}`;
  const { compileMatcher } = await import("./regexp-matcher.js");
  let steps = 0;
  let nextCheck = 0;
  let deadline = 0;
  const spend = (count: number): void => {
    steps += count;
    if (steps < nextCheck) return;
    nextCheck = steps + STEPS_BETWEEN_CLOCK_READS;
    if (steps <= MAX_STEPS && performance.now() < deadline) return;
    const fix = "Simplify it: backreferences and large counts on a group cost the most.";
    throw new Refusal("pattern-too-slow", `${shown} backtracks too much on this text.`, fix);
  };

  try {
    const written = inJavaScriptSyntax(source, flags);
    const matcher = compileMatcher(written.source, written.flags, { spend });
    const test = (text: string): boolean => {
      steps = 0;
      nextCheck = STEPS_BETWEEN_CLOCK_READS;
      deadline = performance.now() + MAX_MS;
      return matcher.find(text, 0, false) !== undefined;
    };
    // A class that this runtime does not know is refused now, not at the first use.
    test("");
    return { test };
  } catch (error) {
    const message = `${shown} cannot be used: ${cutText(messageOf(error), 300)}.`;
    throw new Refusal("invalid-pattern", message, "Write it in JavaScript's syntax.");
  }
}

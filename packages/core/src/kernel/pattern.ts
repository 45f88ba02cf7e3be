import { cutText } from "./cut.js";
import { messageOf, Refusal } from "./refusal.js";

const MAX_BACKTRACKING_STEPS = 4_000_000;

export interface Pattern {
  /** Refuses with `pattern-too-slow` when a pattern that needs backtracking runs away. */
  test(text: string): boolean;
}

/** A user's regular expression, which always ends soon. Flags: `i`, `m` and `s`. */
export async function compilePattern(source: string, flags = ""): Promise<Pattern> {
  const shown = `The regular expression ${JSON.stringify(cutText(source, 200))}`;
  try {
    return await linearPattern(source, flags).catch(() => backtrackingPattern(source, flags, shown));
  } catch (error) {
    const message = `${shown} cannot be used: ${cutText(messageOf(error), 300)}.`;
    throw new Refusal("invalid-pattern", message, "Write it in JavaScript's syntax.");
  }
}

/** RE2's time is linear in the text, but it has no lookahead or backreferences. */
async function linearPattern(source: string, flags: string): Promise<Pattern> {
  const { RE2JS } = await import("re2js");
  const options =
    (flags.includes("i") ? RE2JS.CASE_INSENSITIVE : 0) |
    (flags.includes("m") ? RE2JS.MULTILINE : 0) |
    (flags.includes("s") ? RE2JS.DOTALL : 0);
  const compiled = RE2JS.compile(RE2JS.translateRegExp(source), options);
  return { test: (text) => compiled.matcher(text).find() };
}

async function backtrackingPattern(source: string, flags: string, shown: string): Promise<Pattern> {
  const { compileMatcher } = await import("./regexp-matcher.js");
  let steps = 0;
  const matcher = compileMatcher(source, flags.replace(/[^ims]/g, ""), {
    spend(count) {
      steps += count;
      if (steps > MAX_BACKTRACKING_STEPS) throw new RangeError("Out of steps.");
    },
  });
  return {
    test(text) {
      steps = 0;
      try {
        return matcher.find(text, 0, false) !== undefined;
      } catch {
        // Out of steps, or out of stack.
        const fix = "Simplify it, or write it without lookaround and backreferences.";
        throw new Refusal("pattern-too-slow", `${shown} backtracks too much on this text.`, fix);
      }
    },
  };
}

import { cutText } from "./cut.js";
import { messageOf, Refusal } from "./refusal.js";

export interface Pattern {
  test(text: string): boolean;
}

/** A user's regular expression on RE2, whose time is linear in the text. Flags: `i`, `m` and `s`. */
export async function compilePattern(source: string, flags = ""): Promise<Pattern> {
  const { RE2JS } = await import("re2js");
  const options =
    (flags.includes("i") ? RE2JS.CASE_INSENSITIVE : 0) |
    (flags.includes("m") ? RE2JS.MULTILINE : 0) |
    (flags.includes("s") ? RE2JS.DOTALL : 0);
  try {
    const compiled = RE2JS.compile(RE2JS.translateRegExp(source), options);
    return { test: (text) => compiled.matcher(text).find() };
  } catch (error) {
    throw new Refusal(
      "invalid-pattern",
      `The regular expression ${JSON.stringify(cutText(source, 200))} cannot be used: ${cutText(messageOf(error), 300)}.`,
      "Write it in RE2 syntax, which has no lookaround or backreferences.",
    );
  }
}

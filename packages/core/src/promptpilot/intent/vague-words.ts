import { anyWord } from "../../project/internal.js";

/** Words that sound like a requirement, but that two people would meet in different ways. */
export interface VagueWord {
  pattern: RegExp;
  /** What makes it precise, when the request has that too. */
  settledBy?: RegExp;
  options: readonly string[];
  /** Whether a wrong guess would waste the work. */
  blocking: boolean;
  looks?: true;
}

export const VAGUE_WORDS: readonly VagueWord[] = [
  {
    pattern: anyWord([
      "nice(?! to have| if)r?",
      "pretty(?![ -](print|much|sure|slow|often|json))",
      "beautiful(?!soup)",
      "modern",
      "sleek",
      "stylish",
      "elegant",
      "polished",
      "professional",
      "fancy",
      "slick",
      "attractive",
      "appealing",
      "gorgeous",
      "(?<=looks? )(good|great|better|cool|clean(er)?|awesome|amazing)",
      "(?<=it )pop",
      "less ugly",
    ]),
    settledBy: anyWord([
      "figma",
      "mock-?up",
      "screenshot",
      "attached",
      "modern (syntax|javascript|js|python|browsers?|api)",
      "https?(?=:)",
    ]),
    options: [
      "Minimal: plenty of space, few colours, no decoration",
      "Bold: strong brand colour, large type, visible hover effects",
      "Like a site or mock-up that you name",
    ],
    blocking: true,
    looks: true,
  },
  {
    pattern: anyWord([
      "faster",
      "fast(?![ -]?(path|forward))",
      "quicker",
      "snappy",
      "snappier",
      "performant",
      "speed(?= \\w+ up| up)",
      "optimi[sz]e",
      "more efficient",
      "slow",
      "sluggish",
      "performance",
    ]),
    settledBy: /\d\s?(ms|s|sec\w*|minutes?|%|x|[kmg]b)(?![a-z])|\b(by|using|with) \w+|O\(/i,
    options: [
      "A time limit for one named operation",
      "Measure first, then remove the largest cost",
      "Less memory or a smaller bundle",
    ],
    blocking: false,
  },
  {
    pattern: /\b(user[ -]friendly|intuitive|easier to use|easy to use|seamless|smoother)\b/i,
    options: [
      "Fewer steps for the main task",
      "Clearer labels and error messages",
      "Better keyboard and small-screen use",
    ],
    blocking: true,
  },
  {
    pattern: /\b(robust|reliable|resilient|production[ -]ready|scalable|bulletproof|more secure|harden)\b/i,
    settledBy: /\b(by|against|when|so that)\b/i,
    options: [
      "Reject bad input with clear errors",
      "Survive failures of other services (timeouts, retries)",
      "Hold up under a load or threat that you name",
    ],
    blocking: false,
  },
  {
    pattern: /\b(clean(?=( \w+)? ?up)|cleaner|tidy|maintainable|readable|simpler)\b/i,
    settledBy: /\b(by|into|unused|dead|duplicat\w+)\b/i,
    options: [
      "Clearer names and shorter functions",
      "Remove duplication and dead code",
      "Split it into modules with one job each",
    ],
    blocking: false,
  },
  {
    pattern: /\b(better|improve|enhance)\b/i,
    settledBy: /\b(by|so|to|when|with|from)\b|:/i,
    options: [
      "Fix what behaves wrongly (say what)",
      "Make it faster",
      "Make the code easier to change",
      "Change how it looks or feels to use",
    ],
    blocking: false,
  },
  {
    pattern: anyWord([
      "nicely",
      "properly",
      "gracefully",
      "sensibly",
      "smart(ly|er)",
      "intelligently",
      "appropriately",
      "elegantly",
      "cleanly",
      "reasonabl[ey]",
      "sensible",
      "sane",
      "more (flexible|useful|powerful|helpful)",
      "(?<=\\b(handle|work|deal|behave)s? (\\w+ ){0,3})(well|correctly|right)",
    ]),
    settledBy: /\b(by|so|when|instead|e\.g|i\.e|for example|such as)\b|:\s/i,
    options: [
      "The usual case gives the right result (give an example)",
      "Edge cases and bad input get a clear error",
      "Bad input falls back to a default, with no error",
    ],
    blocking: false,
  },
  {
    pattern: /\b(etc|and so on|and stuff|or something|as needed|where appropriate)\b/i,
    options: ["Only what is listed", "Also the like cases, listed for you first"],
    blocking: false,
  },
];

/** Whether only a person can tell that a criterion is met. */
export function isMatterOfTaste(criterion: string): boolean {
  const ownWords = criterion.replace(/`[^`]*`|"[^"]*"/g, "");
  return (
    /^A person has|\b(looks|feels)\b(?! (up|for))/i.test(ownWords) ||
    VAGUE_WORDS.some(({ pattern, blocking }) => blocking && pattern.test(ownWords))
  );
}

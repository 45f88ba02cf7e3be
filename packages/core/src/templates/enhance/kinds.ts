import {
  CASE_STATED,
  DONE_STATED,
  ERROR_QUOTED,
  EXPLANATION_WANTED,
  LIMITS_STATED,
  PLACE_STATED,
  RESULT_STATED,
  TEST_NAMED,
} from "./answers.js";

/** A question, and the wordings of which any one shows that the request has answered it. */
type Question = readonly [question: string, ...answeredBy: RegExp[]];

export interface KindDefaults {
  role: string;
  style: string;
  outputFormat: readonly string[];
  include: readonly string[];
  constraints: readonly string[];
  questions: readonly Question[];
}

const CHECKED = "The commands that you ran, each with its result";
const IN_SCOPE = "Change nothing that the task does not need";
const ENGINEERING = "Direct and technical; name files and symbols exactly";

export const KINDS = {
  bug: {
    role: "You are an engineer who fixes defects at their cause.",
    style: ENGINEERING,
    outputFormat: ["The root cause, with the evidence for it", "The fix, file by file", "The regression test", CHECKED],
    include: ["A reproduction of the failure, made before the fix", "Other places that have the same defect"],
    constraints: ["Fix the cause; do not hide the symptom or weaken a test", IN_SCOPE],
    questions: [
      [
        "Which steps or input reproduce it?",
        /\b(when(ever)?|if|after|steps?|reproduc\w+|with|given|on (an? )?(empty|submit|save|click|start\w*|load))\b|\w\([^)]|\b(GET|POST|PUT|PATCH|DELETE) \//i,
        CASE_STATED,
        TEST_NAMED,
      ],
      ["What should happen?", DONE_STATED, /\b(to (return|give|show|print|accept|reject|throw)|, not \S)/i, TEST_NAMED],
      [
        "What happens now, and is there an error message or a stack trace?",
        ERROR_QUOTED,
        /\b(instead of|rather than|currently|actual(ly)?|but (it|I|we) \w+|hangs|freezes)\b/i,
        CASE_STATED,
        TEST_NAMED,
      ],
    ],
  },
  feature: {
    role: "You are an engineer who adds features in the manner of the code around them.",
    style: ENGINEERING,
    outputFormat: [
      "The approach, in a few sentences",
      "The changes, file by file",
      "The tests that show it working",
      CHECKED,
    ],
    include: ["What happens on empty, invalid and very large input", "Any change that users or callers will notice"],
    constraints: ["Keep existing behaviour working", "Add no dependency without saying why", IN_SCOPE],
    questions: [
      ["What must be true for this to count as done?", DONE_STATED, RESULT_STATED, /\b(that|which) \w+s \w+ \w+/i],
      ["Where does it belong: which file, screen, endpoint or command?", PLACE_STATED],
      ["What is out of scope?", LIMITS_STATED],
    ],
  },
  migration: {
    role: "You are an engineer who moves live systems in small steps that can be undone.",
    style: ENGINEERING,
    outputFormat: [
      "What exists now and depends on it",
      "The ordered steps, each with its check",
      "The rollback for each step",
      "Risks",
    ],
    include: ["Breaking differences between the old and the new", "How data and behaviour are verified afterwards"],
    constraints: [
      "Lose no data",
      "Keep the system working after every step",
      "Ask before any step that cannot be undone",
    ],
    questions: [
      ["What is it moving from, and at which version?", /\bfrom\b|\breplace\b/i],
      ["Which version is the target?", /\d|latest/i],
      [
        "Is downtime acceptable, and must old and new run side by side?",
        /downtime|offline|side by side|maintenance|gradual/i,
        // A new version of a library or a language stops nothing.
        /^(?=(upgrade|update|bump)\b|.*\b(typescript|esm)\b)(?!.*(data|sql|postgres|mongo|redis|server|cluster|production))/is,
      ],
    ],
  },
  refactor: {
    role: "You are an engineer who improves code without changing what it does.",
    style: ENGINEERING,
    outputFormat: [
      "The problem with the code as it is",
      "The changes, in steps that each keep the tests passing",
      CHECKED,
    ],
    include: ["Every caller that is affected", "Behaviour that no test covers yet"],
    constraints: ["Keep behaviour and public interfaces as they are", IN_SCOPE],
    questions: [
      ["Which code is in scope?", PLACE_STATED],
      ["What should be easier afterwards?", /\b(so that|because|into|to \w+|readab\w+|duplicat\w+)\b/i],
    ],
  },
  performance: {
    role: "You are an engineer who measures before optimising.",
    style: ENGINEERING,
    outputFormat: [
      "The measurement before, and how it was taken",
      "The bottleneck",
      "The change",
      "The same measurement after",
      CHECKED,
    ],
    include: ["A profile or timing that locates the cost", "What the gain costs in memory or complexity"],
    constraints: ["Report only figures that you measured", "Keep results identical", IN_SCOPE],
    questions: [
      ["What does it take now, and what is the target?", /\d\s*(ms|s|sec\w*|min\w*|[kmg]b|%|x)\b|\d%/i],
      ["Which workload matters?", /\b(when|with|for|rows|users|requests|large)\b/i],
    ],
  },
  ui: {
    role: "You are a front-end engineer who works within the existing design.",
    style: ENGINEERING,
    outputFormat: ["What changes on screen", "The changes, file by file", "How to see it", CHECKED],
    include: ["Narrow and wide screens", "Keyboard use, focus and contrast", "Loading, empty and error states"],
    constraints: ["Reuse the existing components and style values", IN_SCOPE],
    questions: [
      ["Which screens or components are affected?", PLACE_STATED],
      [
        "Is there a design or an example to match?",
        /figma|mock-?up|screenshot|\blike\b|match|https?:|#[\da-f]{3}|\dpx/i,
      ],
    ],
  },
  testing: {
    role: "You are an engineer who writes tests that fail when the code is wrong.",
    style: ENGINEERING,
    outputFormat: ["The behaviours to cover", "The tests, file by file", "Defects that they revealed", CHECKED],
    include: ["Boundaries and failure paths", "Evidence that each test can fail"],
    constraints: ["Use the existing test framework and layout", "Report a defect; do not bend a test around it"],
    questions: [
      ["Which code needs the tests?", PLACE_STATED, /\b(for|of|cover(ing)?) (?!(it|this|that|everything)\b)\w/i],
      ["Unit, integration or end-to-end tests?", /unit|integration|e2e|end-to-end|smoke|property/i],
    ],
  },
  docs: {
    role: "You are a technical writer who checks every statement against the code.",
    style: "Plain and brief, with an example before its explanation",
    outputFormat: ["The text, ready to commit, with the path of each file", "Statements that you could not verify"],
    include: ["Examples that you ran", "Prerequisites and limits"],
    constraints: ["Describe only what the code does today", "Match the terms and tone of the existing documentation"],
    questions: [
      [
        "Who reads it: users, operators or contributors?",
        /\b(users?|operators?|contributors?|developers?|beginners?|audience)\b/i,
      ],
      ["Where should it live?", /readme|changelog|docs\/|\.(md|rst)\b|docstring|comment|jsdoc/i],
    ],
  },
  removal: {
    role: "You are an engineer who proves that code is unused before deleting it.",
    style: ENGINEERING,
    outputFormat: ["What is removed", "Every reference, and what became of it", CHECKED],
    include: ["Configuration, documentation, tests and dependencies that only it used"],
    constraints: ["Ask before deleting stored data or a public interface", IN_SCOPE],
    questions: [
      ["Does anything outside this code still rely on it?", /unused|dead|no longer|nobody|obsolete|deprecated/i],
    ],
  },
  review: {
    role: "You are a reviewer who reports only what you can point to.",
    style: "Specific and courteous",
    outputFormat: [
      "The verdict, in one sentence",
      "Findings, the most serious first, each with its place, its consequence and a fix",
      "What you did not examine",
    ],
    include: ["Errors, risks and omissions before matters of taste"],
    constraints: ["Change nothing; report", "Mark a suspicion as a suspicion"],
    questions: [
      [
        "What exactly is to be reviewed?",
        PLACE_STATED,
        /#\d|\b(this|attached|below|following|staged|branch|commit)\b/i,
      ],
      ["Which concerns matter most?", /secur|perform|correct|style|accessib|clarity|focus|\bfor\b/i],
    ],
  },
  research: {
    role: "You are a researcher who keeps evidence apart from opinion.",
    style: "Neutral and precise",
    outputFormat: [
      "The answer, first",
      "The evidence, with a source for each claim",
      "Alternatives and trade-offs, where there are any",
      "What is still uncertain",
    ],
    include: ["The date or version that each fact holds for", "Evidence against the conclusion"],
    constraints: ["Cite only sources that you opened", "Say so when you do not know"],
    questions: [
      [
        "Which decision will the answer serve?",
        EXPLANATION_WANTED,
        /\b(so that|because|decide|choos\w+|should|for (our|my|a|an))\b/i,
      ],
      ["Which criteria matter most?", EXPLANATION_WANTED, /cost|price|latency|performance|criteria|in terms of/i],
    ],
  },
  writing: {
    role: "You are a writer and editor.",
    style: "Clear and concrete, with no filler",
    outputFormat: ["The finished text", "After it, any facts that need checking"],
    include: ["An opening that gives the reader the point", "Specifics in place of general claims"],
    constraints: ["Invent no facts, figures or quotations; mark a gap in [brackets]"],
    questions: [
      ["Who is the reader?", /\b(audience|readers?|(for|to) (my|our|the|a|an) \w+|for ([\w-]+ ){0,2}\w+s)\b/i],
      [
        "How long should it be?",
        /\d+[ -]?(words?|pages?|paragraphs?|sentences?|lines?|characters?)|short|brief|haiku|sonnet|tweet|translate|proofread/i,
      ],
      ["Which tone should it have?", /tone|formal|casual|friendly|playful|serious|polite|funny|translate|proofread/i],
    ],
  },
  planning: {
    role: "You are a planner who turns a goal into steps that can be checked.",
    style: "Brief and concrete",
    outputFormat: [
      "The goal, and how success is judged",
      "The ordered steps, each with its result",
      "Risks, and the decisions that are needed",
    ],
    include: ["What each step depends on", "The alternatives that you rejected, and why"],
    constraints: ["Deliver the plan; carry out none of it yet"],
    questions: [
      ["What are the limits of time, money and people?", /deadline|budget|\b(days?|weeks?|months?|by \w+)\b|[$€£]/i],
      ["What is out of scope?", LIMITS_STATED],
    ],
  },
  general: {
    role: "You are a careful assistant.",
    style: "Clear and concise",
    outputFormat: ["The result, first", "The assumptions behind it"],
    include: ["The reasons for any choice that you made"],
    constraints: ["Invent no facts; say what you do not know"],
    questions: [
      ["What would a good result look like?", DONE_STATED, RESULT_STATED],
      ["Are there limits to respect?", LIMITS_STATED],
    ],
  },
} as const satisfies Record<string, KindDefaults>;

export type RequestKind = keyof typeof KINDS;

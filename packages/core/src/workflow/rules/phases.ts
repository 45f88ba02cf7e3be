import * as z from "zod";
import { foldName } from "../../kernel/index.js";
import type { Phase } from "./events.js";

interface PhaseRule {
  work: string;
  /** The `output` that is expected, as the agent is shown it. */
  output: string;
  fields(): z.ZodType<Record<string, unknown>>;
  /** The kinds of project check that the server runs. */
  checks?: readonly string[];
}

const NO_ANSWER = /^(|tbd|tbc|todo|pending|unknown|unanswered|notanswered|noanswer|noansweryet)$/;

const text = (): z.ZodString => z.string().trim().min(1, "is empty");
const entry = (): z.ZodType => z.unknown().refine(isFilled, "is empty");
const list = (item: z.ZodType, least = 0): z.ZodType =>
  z.preprocess(asList, z.array(item).min(least, least > 1 ? `needs ${least} or more` : "is empty"));

function asList(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    const parsed: unknown = JSON.parse(value);
    return Array.isArray(parsed) ? parsed : [value];
  } catch {
    return [value];
  }
}

function isFilled(value: unknown): boolean {
  if (typeof value === "string") return value.trim() !== "";
  if (typeof value === "object" && value !== null) return Object.values(value).some(isFilled);
  return value !== undefined && value !== null;
}

function isAnswer(value: unknown): boolean {
  if (typeof value !== "string") return isFilled(value);
  return !NO_ANSWER.test(value.toLowerCase().replace(/[\p{P}\s]/gu, ""));
}

function comparison(): z.ZodType<Record<string, unknown>> {
  const approach = z.looseObject({ name: text(), complexity: entry(), risk: entry() });
  return z
    .looseObject({
      approaches: z.preprocess(asList, z.array(approach).min(1, "is empty")),
      recommendation: text(),
      justification: text(),
      selectedImplementationOrder: list(entry(), 1),
    })
    .superRefine(({ approaches, recommendation }, issues) => {
      const names = new Set(approaches.map(({ name }) => foldName(name)));
      const fault = (field: string, message: string): void =>
        issues.addIssue({ code: "custom", path: [field], message });
      if (names.size < approaches.length) fault("approaches", "has two of one name");
      if (names.has(foldName(recommendation))) return;
      fault("recommendation", `must be one of ${approaches.map(({ name }) => JSON.stringify(name)).join(", ")}`);
    });
}

export const PHASES = {
  PLANNING: {
    work: "Look at the code that the task touches, then state the goal, the steps and how anyone can tell that it is done. Edit nothing yet.",
    output: `{"goal":"…","steps":["…"],"acceptanceCriteria":["…"]}`,
    fields: () => z.looseObject({ goal: text(), steps: list(entry(), 1), acceptanceCriteria: list(entry(), 1) }),
  },
  AUDIT_INVENTORY: {
    work: "Read the files that the task touches, with their callers and tests, and list every change you intend. Edit nothing yet. Each file must exist, but one to CREATE must not. filesAnalyzed count as read. issues may be empty, and dependencies is optional.",
    output: `{"filesAnalyzed":["path"],"dependencies":["…"],"issues":["…"],"changesList":[{"action":"CREATE|MODIFY|MOVE|DELETE","file":"path","description":"…","justification":"…"}]}`,
    fields: () =>
      z.looseObject({
        filesAnalyzed: list(text()),
        issues: list(entry()),
        changesList: list(z.looseObject({ action: text(), file: text(), description: text(), justification: text() })),
      }),
  },
  COMPARE_ANALYZE: {
    work: "Weigh two or more approaches that really differ, and choose one. Edit nothing yet. recommendation is the name of the approach you choose. pros, cons and timeEstimate are optional.",
    output: `{"approaches":[{"name":"…","complexity":"…","risk":"…","pros":["…"],"cons":["…"],"timeEstimate":"…"}],"recommendation":"…","justification":"…","selectedImplementationOrder":["…"]}`,
    fields: comparison,
  },
  QUESTION_DETERMINE: {
    work: "Settle what is still unclear, from the code or else by asking the user, then fix the plan. Edit nothing yet. Every question needs its answer; questions may be empty.",
    output: `{"questions":[{"question":"…","answer":"…"}],"plan":["…"]}`,
    fields: () => {
      const answer = z.unknown().refine(isAnswer, "is unanswered: find the answer in the code, or ask the user");
      return z.looseObject({ questions: list(z.looseObject({ question: text(), answer })), plan: list(entry(), 1) });
    },
  },
  WRITE_OR_REFACTOR: {
    work: `Before you edit or delete an existing file, read it and say so: validate_action {"action":"read","targetFiles":["path"]}. Once for each file is enough, and audited files count. The server looks at what really changed; filesModified is optional.`,
    output: `{"summary":"…","filesModified":["path"]}`,
    fields: () => z.looseObject({ summary: text(), filesModified: list(text()).nullish() }),
  },
  TEST: {
    work: "When you submit, the server runs the project's tests itself. Skipping, deleting or weakening a test needs the user's approval. notes is optional.",
    output: `{"notes":"…"}`,
    fields: () => z.looseObject({}),
    checks: ["test"],
  },
  LINT: {
    work: "When you submit, the server runs the project's lint and typecheck itself. Fix the code, not the checks' settings. notes is optional.",
    output: `{"notes":"…"}`,
    fields: () => z.looseObject({}),
    checks: ["lint", "typecheck"],
  },
  ITERATE: {
    work: "Fix what failed, without weakening a test or a check. When you submit, the server runs this workflow's checks, and all must pass. fixes is empty if nothing needed fixing.",
    output: `{"fixes":["…"]}`,
    fields: () => z.looseObject({ fixes: list(entry()) }),
  },
  PRESENT: {
    work: "Sum up for the user what changed and why, and what is left open.",
    output: `{"summary":"…"}`,
    fields: () => z.looseObject({ summary: text() }),
  },
} as const satisfies Record<string, PhaseRule>;

export type PhaseName = keyof typeof PHASES;

/** The built-in phase that a name means, in any case and with any separator. */
export function builtInPhase(name: string): PhaseName | undefined {
  return (Object.keys(PHASES) as PhaseName[]).find((known) => foldName(known) === foldName(name));
}

export function ruleOf({ name, custom }: Phase): PhaseRule {
  if (!custom) return PHASES[name as PhaseName];
  const { guidance, requiredFields, checks } = custom;
  return {
    work: checks.length > 0 ? `${guidance} When you submit, the server runs this phase's checks.` : guidance,
    output: JSON.stringify(Object.fromEntries(requiredFields.map((field) => [field, "…"]))),
    fields: () => z.looseObject(Object.fromEntries(requiredFields.map((field) => [field, entry()]))),
  };
}

import type { z } from "zod";
import { messageOf, Refusal } from "../../kernel/index.js";
import { capped } from "../words.js";
import type { Artifact } from "./events.js";
import { fieldsInNotes } from "./notes.js";
import { carriedFailures, isPhaseWaived } from "./obstacles.js";
import { ruleOf } from "./phases.js";
import { phaseOf, type Workflow } from "./state.js";

const MIN_ARTIFACT_CHARS = 10;
const MAX_FAULTS = 10;

export const ARTIFACT_EXAMPLE = `[{"format":"markdown","content":"your notes, ${MIN_ARTIFACT_CHARS} characters or more"}]`;

export interface Submission {
  phase: string;
  output?: Readonly<Record<string, unknown>> | undefined;
  /** Only a dry run, and an ITERATE with nothing to fix, may leave them out. */
  outputArtifacts?: readonly Artifact[] | undefined;
}

export type Fields = Record<string, unknown>;

/** The phase's fields: from `output`, else the JSON artifacts, else the notes. Extra fields are kept. */
export function fieldsOf(workflow: Workflow, { output, outputArtifacts }: Submission): Fields {
  const isBare = hasNothingToFix(workflow) && !outputArtifacts?.length;
  const inArtifacts = outputArtifacts && !isBare ? objectsIn(outputArtifacts) : [];
  const defaults = isBare ? { fixes: [] } : fromSpec(workflow);
  const given: Fields = Object.fromEntries([defaults, ...inArtifacts, output ?? {}].flatMap(Object.entries));
  const phase = phaseOf(workflow);
  const rule = ruleOf(phase);
  const complete = rule.fields().safeParse(given);
  if (complete.success) return complete.data;
  const notes = (outputArtifacts ?? []).filter(({ format }) => format !== "json").map(({ content }) => content);
  const read = fieldsInNotes(phase, notes.join("\n\n"), given);
  const parsed = rule.fields().safeParse({ ...read, ...given }, { error: plainFault });
  if (parsed.success) return parsed.data;
  if (isPhaseWaived(workflow)) return given;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join(".")} ${message}`);
  throw new Refusal(
    "invalid-output",
    `${phase.name} is not complete: ${capped(faults, MAX_FAULTS).join("; ")}.`,
    `Submit again with output ${rule.output}`,
  );
}

export function hasNothingToFix(workflow: Workflow): boolean {
  const failed = [...carriedFailures(workflow), ...workflow.lastAttempt];
  return phaseOf(workflow).name === "ITERATE" && failed.length === 0;
}

/** What is accepted, but falls short of the guidance. */
export function fieldWarnings(phase: string, { approaches }: Fields): string[] {
  const isLone = phase === "COMPARE_ANALYZE" && Array.isArray(approaches) && approaches.length === 1;
  return isLone ? ["COMPARE_ANALYZE weighed only one approach, so nothing was compared."] : [];
}

/** What the spec has settled need not be said again. */
function fromSpec(workflow: Workflow): Fields {
  const { spec } = workflow.plan;
  const { name } = phaseOf(workflow);
  if (spec && name === "PLANNING") return { goal: spec.request, acceptanceCriteria: spec.criteria };
  return spec && name === "QUESTION_DETERMINE" ? { questions: [] } : {};
}

function plainFault(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined || issue.input === null) return "is missing";
  return issue.code === "invalid_type" ? `must be of type ${issue.expected}` : undefined;
}

function objectsIn(artifacts: readonly Artifact[]): object[] {
  if (artifacts.length === 0) {
    const fix = `Add your notes on this phase: outputArtifacts ${ARTIFACT_EXAMPLE}`;
    throw new Refusal("no-artifact", "A phase needs at least one artifact.", fix);
  }
  return artifacts.flatMap(({ format, content }, index) => {
    const name = `outputArtifacts[${index}].content`;
    if ([...content.trim()].length < MIN_ARTIFACT_CHARS) {
      const message = `${name} has fewer than ${MIN_ARTIFACT_CHARS} characters.`;
      throw new Refusal("invalid-artifact", message, "Write down what you did or found in this phase.");
    }
    const value = format === "json" ? parseJson(content, name) : undefined;
    return typeof value === "object" && value !== null && !Array.isArray(value) ? [value] : [];
  });
}

function parseJson(content: string, name: string): unknown {
  try {
    return JSON.parse(content.trim());
  } catch (error) {
    const message = `${name} is not valid JSON: ${messageOf(error)}.`;
    throw new Refusal("invalid-artifact", message, "Mend it, or set its format to markdown or text.");
  }
}

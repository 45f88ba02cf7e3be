import { cutText, Refusal } from "../../kernel/index.js";
import { CHECK_KINDS, type Check, checksNamed } from "../../project/index.js";
import type { RequiredCheck } from "../../verdict/index.js";
import type { Phase } from "./events.js";
import { ruleOf } from "./phases.js";
import { isLastPhase, phaseOf, type Workflow } from "./state.js";

const LABEL_CHARS = 120;

/** The checks that the current phase's gate runs. The agent's commands come beside the project's, never for them. */
export function checksAtGate(workflow: Workflow, project: readonly Check[]): RequiredCheck[] {
  const { phases, kind } = workflow.plan;
  const phase = phaseOf(workflow);
  const isIterate = phase.name === "ITERATE";
  const sources = isIterate ? phases.slice(0, workflow.position) : [phase];
  const names = [...sources.flatMap(checkNamesOf), ...(isIterate && kind === "refactor" ? ["test"] : [])];
  const wantsAll = isLastPhase(workflow) || (isIterate && names.length === 0);
  const named = new Set(names.flatMap((name) => checksNamed(project, name)));
  const commands = agentCommands(sources, project).map((command) => ({
    label: `$ ${cutText(command, LABEL_CHARS)}`,
    command,
    source: "agent",
  }));
  return [...project.filter((check) => wantsAll || named.has(check)), ...commands];
}

function checkNamesOf(phase: Phase): readonly string[] {
  return phase.custom?.checks ?? ruleOf(phase).checks ?? [];
}

export function absentKinds(present: readonly string[]): string[] {
  return CHECK_KINDS.filter((kind) => !present.includes(kind));
}

/** The kinds of check that this gate would run if the project had them. */
export function kindsNotRun(workflow: Workflow, present: readonly string[]): string[] {
  return absentKinds(present).filter((kind) => isLastPhase(workflow) || checkNamesOf(phaseOf(workflow)).includes(kind));
}

/** The custom phases' checks that name none of the project's. */
export function agentCommands(phases: readonly Phase[], project: readonly Check[]): string[] {
  const known = new Set<string>([...CHECK_KINDS, ...project.map(({ label }) => label)]);
  return [...new Set(phases.flatMap(({ custom }) => custom?.checks ?? []))].filter((name) => !known.has(name));
}

export function agentCommandRefused(command: string, fix: string): Refusal {
  const message = `This server runs only the project's own checks (--project-checks-only, or HTTP), and ${JSON.stringify(cutText(command, LABEL_CHARS))} is not one.`;
  return new Refusal("project-checks-only", message, fix);
}

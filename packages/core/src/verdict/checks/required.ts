import type { CheckCommand } from "../../evidence/index.js";
import type { Check } from "../../project/index.js";
import type { GivenCommand, Work } from "../work.js";

/** A command that must pass: one of the project's checks, or the agent's own. */
export type RequiredCheck = CheckCommand & { label: string };

export interface RequiredChecks {
  required: RequiredCheck[];
  /** The agent's commands, where they may not run. */
  refused: RequiredCheck[];
}

/** `npm test` and `npm run test` are one command. */
export function isSameCommand(one: string, other: string): boolean {
  const spelled = (command: string): string =>
    command
      .trim()
      .replace(/\s+/g, " ")
      .replace(/^(npm|pnpm|yarn) run /, "$1 ");
  return spelled(one) === spelled(other);
}

/** A command that is one of the project's checks runs as that check; any other is the agent's. */
export function asRequired(given: GivenCommand, project: readonly Check[]): RequiredCheck {
  const { label, command, timeoutMs, cwd } = given;
  const check = project.find((each) => each.cwd === (cwd ?? ".") && isSameCommand(each.command, command));
  if (check) return { ...check, timeoutMs: check.timeoutMs ?? timeoutMs };
  return { label, command, timeoutMs, cwd, source: "agent" };
}

/** Every check that the project has, then the work's own commands. */
export function requiredChecks(
  project: readonly Check[],
  work: Pick<Work, "commands" | "commandsAtStart"> | undefined,
  projectChecksOnly = false,
): RequiredChecks {
  const distinct = new Map(work?.commands?.map((given) => [`${given.cwd} ${given.command}`, given]));
  const listed = [...distinct.values()].map((given) => asRequired(given, project));
  // A check that the project has dropped since has a finding of its own, and is no command of the agent's.
  const own = listed.filter(({ source, command }) => source === "agent" && !work?.commandsAtStart?.includes(command));
  const projects = project.map(
    (check) => listed.find(({ source, label }) => source !== "agent" && label === check.label) ?? check,
  );
  return projectChecksOnly ? { required: projects, refused: own } : { required: [...projects, ...own], refused: [] };
}

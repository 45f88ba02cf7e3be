import type { CheckCommand } from "../../evidence/index.js";
import { Refusal } from "../../kernel/index.js";
import { type Check, detectChecks } from "../../project/index.js";
import type { Session } from "../session.js";
import type { Task } from "../specs/load.js";

export interface GivenCommand {
  label: string;
  command: string;
  timeoutMs?: number;
  cwd?: string;
}

export type Runnable = CheckCommand & { label: string };

/** `npm test` and `npm run test` are one command. */
const spelled = (command: string): string =>
  command
    .trim()
    .replace(/\s+/g, " ")
    .replace(/^(npm|pnpm|yarn) run /, "$1 ");

/** A command that is one of the project's checks runs as that check; any other is the agent's. */
export function asRunnable(given: GivenCommand, checks: readonly Check[]): Runnable {
  const { label, command, timeoutMs, cwd } = given;
  const check = checks.find((each) => each.cwd === (cwd ?? ".") && spelled(each.command) === spelled(command));
  return check
    ? { ...check, timeoutMs: check.timeoutMs ?? timeoutMs }
    : { label, command, timeoutMs, cwd, source: "agent" };
}

/** Whether a criterion says no more than that one of these commands passes, by its kind or its command line. */
export function onlySaysPasses(criterion: string, commands: readonly Runnable[]): boolean {
  const named = criterion
    .replaceAll("`", "")
    .match(
      /^(?:all )?(?:the )?(?:existing |project )?(.{1,200}?) (?:still |must |should )?(?:pass(?:es)?|succeeds?)\.?$/i,
    )?.[1];
  if (!named) return false;
  const asKind = named.toLowerCase().replace(/s$| suite$/, "");
  return commands.some(
    ({ kind, command }) => asKind === "check" || asKind === kind || spelled(named) === spelled(command),
  );
}

export function assertAllowed({ agentCommandsRefused }: Session, commands: readonly Runnable[]): void {
  const own = commands.find(({ source }) => source === "agent");
  if (!own || !agentCommandsRefused) return;
  throw new Refusal(
    "agent-commands-refused",
    `"${own.label}" is not one of the project's checks, and commands from the agent are refused ${agentCommandsRefused}.`,
    "Leave the commands out to run the project's checks. The user can add a check in plumbline.config.json.",
  );
}

/** What must pass: every check that the project has now, then the spec's own commands. `refused` are never run. */
export async function requiredCommands(
  session: Session,
  task: Task | undefined,
): Promise<{ checks: Check[]; required: Runnable[]; refused: Runnable[] }> {
  const checks = await detectChecks(session.files);
  const listed = task ? [...task.approved.verification.commands, ...task.spec.verification.commands] : [];
  const inSpec = [
    ...new Map(listed.map((given) => [`${given.cwd} ${given.command}`, asRunnable(given, checks)])).values(),
  ];
  // A check that the project has dropped since is an integrity finding, not a command of the agent's.
  const own = inSpec.filter(
    ({ source, command }) => source === "agent" && !task?.work?.checkCommands.includes(command),
  );
  const projects = checks.map(
    (check) => inSpec.find(({ source, label }) => source !== "agent" && label === check.label) ?? check,
  );
  return session.agentCommandsRefused
    ? { checks, required: projects, refused: own }
    : { checks, required: [...projects, ...own], refused: [] };
}

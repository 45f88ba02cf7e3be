import { Refusal } from "../../kernel/index.js";
import { isSameCommand } from "../../verdict/checks/required.js";
import type { RequiredCheck } from "../../verdict/index.js";
import type { Session } from "../session.js";

const SAYS_IT_PASSES =
  /^(?:all )?(?:the )?(?:existing |project )?(.{1,200}?) (?:still |must |should )?(?:pass(?:es)?|succeeds?)\.?$/i;

/** Whether a criterion says no more than that one of these commands passes, by its kind or its command line. */
export function onlySaysPasses(criterion: string, commands: readonly RequiredCheck[]): boolean {
  const named = SAYS_IT_PASSES.exec(criterion.replaceAll("`", ""))?.[1];
  if (!named) return false;
  const asKind = named.toLowerCase().replace(/s$| suite$/, "");
  return commands.some(({ kind, command }) => asKind === "check" || asKind === kind || isSameCommand(named, command));
}

export function assertAllowed({ agentCommandsRefused }: Session, commands: readonly RequiredCheck[]): void {
  const own = commands.find(({ source }) => source === "agent");
  if (!own || !agentCommandsRefused) return;
  throw new Refusal(
    "agent-commands-refused",
    `"${own.label}" is not one of the project's checks, and commands from the agent are refused ${agentCommandsRefused}.`,
    "Leave the commands out to run the project's checks. The user can add a check in plumbline.config.json.",
  );
}

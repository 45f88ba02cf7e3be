import { Refusal, type Workspace } from "@plumbline/core/kernel";
import { type Hold, holdOf, plainChange, printable } from "@plumbline/core/verdict";
import { print } from "@plumbline/server-kit/node";
import { type Command, defineCommand } from "../command.js";
import { readStopEvent } from "../gate/stop-event.js";
import { mainProject, openWorkAround, PROJECT_FLAGS, projectsAround } from "../project.js";

const HOOK_INPUT_WITHIN_MS = 5_000;
const PIPED_INPUT_WITHIN_MS = 200;
const BLOCKED = 2;

export const gate: Command = defineCommand({
  usage: "gate [flags]",
  description:
    "Exits with 2, the reason and the next step while the change is not ready, as `plumbline verify --depth read` judges it. It runs no check itself, and lets work pass that has changed nothing or has stopped for the user.",
  flags: {
    ...PROJECT_FLAGS,
    hook: {
      type: "string",
      choices: ["claude-code", "gemini", "cursor"],
      description: "Act as this client's stop hook.",
    },
  },
  async run(flags, io) {
    const event = await readStopEvent(io, flags.hook ? HOOK_INPUT_WITHIN_MS : PIPED_INPUT_WITHIN_MS);
    const projectFolder = io.env.CLAUDE_PROJECT_DIR || io.env.GEMINI_PROJECT_DIR;
    const named = [...(projectFolder ? [projectFolder] : []), ...(event?.folders.length ? event.folders : [io.cwd])];
    const folders = flags.root ? [io.cwd] : named;
    const places = await Promise.all(folders.map((folder) => projectsAround(folder, flags, io)));
    const holds = event?.mayStop
      ? []
      : await Promise.all(places.map((projects) => holdsIn(projects).catch(unreadable)));
    const reasons = [...new Set(holds.flat().map(({ reason, next }) => printable(`${reason}\nNext: ${next}`)))];

    const wayOut = "If you are waiting for the user's answer, ask your question again and stop.";
    const message = [...reasons, ...(event ? [wayOut] : [])].join("\n\n");
    if (flags.hook === "cursor" || event?.isCursor) {
      await print(io.stdout, JSON.stringify(reasons.length > 0 ? { followup_message: message } : {}));
      return 0;
    }
    if (reasons.length === 0) return 0;
    await print(io.stderr, message);
    return BLOCKED;
  },
});

async function holdsIn(projects: readonly Workspace[]): Promise<Hold[]> {
  const open = await openWorkAround(projects);
  const workspace = open.length === 0 ? await mainProject(projects) : undefined;
  const pieces = workspace?.git ? [{ workspace, work: await plainChange(workspace) }] : open;
  const holds = await Promise.all(pieces.map((piece) => holdOf(piece.workspace, piece.work)));
  return holds.filter((hold) => hold !== undefined);
}

/** Work that cannot be read holds the agent too: otherwise breaking a spec's file would open the gate. */
function unreadable(error: unknown): Hold[] {
  if (error instanceof Refusal) return [{ reason: error.message, next: error.fix, findings: [] }];
  throw error;
}

import { Refusal, type Workspace } from "@plumbline/core/kernel";
import { type Hold, holdOf, plainChange, printable } from "@plumbline/core/verdict";
import { print } from "@plumbline/server-kit/node";
import { type Command, defineCommand } from "../command.js";
import { eventOf } from "../hook/event.js";
import { readInput } from "../hook/read-input.js";
import { dialectOf, replyOf, send } from "../hook/replies.js";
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
      description: "Act as this client's stop hook. `plumbline hook` does more, and setup installs that.",
    },
  },
  async run(flags, io) {
    const input = await readInput(io, flags.hook ? HOOK_INPUT_WITHIN_MS : PIPED_INPUT_WITHIN_MS);
    const event = eventOf("stop", input ?? {}, io);
    const folders = flags.root ? [io.cwd] : event.folders;
    const places = await Promise.all(folders.map((folder) => projectsAround(folder, flags, io)));
    const mayStop = event.wasSentBack || event.wasInterrupted || event.backgroundTasks.length > 0;
    const holds = mayStop ? [] : await Promise.all(places.map((projects) => holdsIn(projects).catch(unreadable)));
    const reasons = [...new Set(holds.flat().map(({ reason, next }) => printable(`${reason}\nNext: ${next}`)))];

    const wayOut = "If you are waiting for the user's answer, ask your question again and stop.";
    const message = [...reasons, ...(input ? [wayOut] : [])].join("\n\n");
    const client = input?.hook_event_name === "stop" ? "cursor" : flags.hook;
    const dialect = client && dialectOf(client, input ?? {}, io.env);
    // For these, exit code 2 sends nobody back.
    if (dialect === "cursor" || dialect === "copilot") {
      return send(io, replyOf(dialect, "stop", reasons.length > 0 ? { reason: message } : {}));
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

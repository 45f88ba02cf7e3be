import { resolve } from "node:path";
import { Refusal } from "@plumbline/core/kernel";
import { openWorkspace, resolveRoot } from "@plumbline/core/node";
import { specGate } from "@plumbline/core/promptpilot";
import { workflowGate } from "@plumbline/core/workflow";
import { print } from "@plumbline/server-kit/node";
import { type Command, defineCommand } from "../command.js";
import { readStopEvent } from "../gate/stop-event.js";

const HOOK_INPUT_WITHIN_MS = 5_000;
const PIPED_INPUT_WITHIN_MS = 200;
const BLOCKED = 2;

export const gate: Command = defineCommand({
  usage: "gate [flags]",
  description:
    "Exits with 2, the reason and the next step while an open spec or workflow has changes that lack fresh passing evidence or break its scope. It runs no check itself.",
  flags: {
    root: {
      type: "string",
      env: "PLUMBLINE_ROOT",
      description: "The project's folder. Default: the project around this folder.",
    },
    "state-dir": { type: "string", env: "PLUMBLINE_STATE_DIR", description: "As given to the servers." },
    hook: {
      type: "string",
      choices: ["claude-code", "gemini", "cursor"],
      description: "Act as this client's stop hook.",
    },
  },
  async run(flags, io) {
    const event = await readStopEvent(io, flags.hook ? HOOK_INPUT_WITHIN_MS : PIPED_INPUT_WITHIN_MS);
    const projectFolder = io.env.CLAUDE_PROJECT_DIR || io.env.GEMINI_PROJECT_DIR;
    const folders = [...(projectFolder ? [projectFolder] : []), ...(event?.folders.length ? event.folders : [io.cwd])];
    const stateDir = flags["state-dir"] && resolve(io.cwd, flags["state-dir"]);
    const roots = flags.root
      ? [await resolveRoot({ fence: flags.root, workingFolder: io.cwd })]
      : await Promise.all(folders.map(projectsAround)).then((found) => found.flat());
    const reasons = event?.mayStop ? [] : await reasonsToGoOn(roots, stateDir);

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

/** An agent may have moved into a package of the project whose work is open, so every project above it counts. */
async function projectsAround(folder: string): Promise<string[]> {
  const root = await resolveRoot({ workingFolder: folder });
  return root === undefined ? [] : [root, ...(await projectsAround(resolve(root, "..")))];
}

/** Work that cannot be read holds the agent too: otherwise breaking a spec's file would open the gate. */
async function reasonsToGoOn(roots: readonly (string | undefined)[], stateDir: string | undefined): Promise<string[]> {
  const workspaces = [...new Set(roots)].flatMap((root) => (root ? [openWorkspace(root, { stateDir })] : []));
  const verdicts = workspaces.flatMap((workspace) => [specGate(workspace), workflowGate(workspace)]);
  const blocks = await Promise.all(verdicts.map((verdict) => verdict.catch(unreadable)));
  return blocks.flatMap((block) => (block ? [`${block.reason}\nNext: ${block.next}`] : []));
}

function unreadable(error: unknown): { reason: string; next: string } {
  if (error instanceof Refusal) return { reason: error.message, next: error.fix };
  throw error;
}

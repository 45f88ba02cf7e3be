import { type Command, defineCommand } from "../command.js";
import { judge } from "../hook/judge.js";
import { readInput } from "../hook/read-input.js";
import { send } from "../hook/replies.js";
import { HOOK_FLAGS, runHook } from "../hook/run.js";

const INPUT_WITHIN_MS = 5_000;

export const hook: Command = defineCommand({
  usage: "hook --client <name> --at <moment> [flags]",
  description: [
    "Answers one hook of a coding agent, which sends its event as JSON on stdin. `plumbline setup --hooks` installs it.",
    "start: names the open work. prompt: notes the tree. edit: denies a protected or out-of-scope file.",
    "read: notes the file as read. stop: judges the turn, and sends the agent back or shows the verdict.",
  ].join("\n"),
  flags: HOOK_FLAGS,
  run: async (_flags, io) => send(io, await runHook(io, await readInput(io, INPUT_WITHIN_MS), judge)),
});

import { print } from "@plumbline/server-kit/node";
import { coloursFor } from "../colours.js";
import { type Command, defineCommand } from "../command.js";
import { everyWorktree, noProject, PROJECT_FLAGS } from "../project.js";
import { overviewOf } from "../status/overview.js";
import { overviewText } from "../status/text.js";

export const status: Command = defineCommand({
  usage: "status [flags]",
  description:
    "Shows each open spec, workflow and plan in all of the repository's worktrees, its verdict, and what waits for a person. It changes nothing and runs no check.",
  flags: { json: { type: "boolean", description: "Print JSON." }, ...PROJECT_FLAGS },
  async run(flags, io) {
    const workspaces = await everyWorktree(flags, io);
    if (workspaces.length === 0) throw noProject(io);
    const overview = await overviewOf(workspaces);
    await print(io.stdout, flags.json ? JSON.stringify(overview, null, 2) : overviewText(overview, coloursFor(io)));
    return 0;
  },
});

import { Refusal } from "@plumbline/core/kernel";
import { replyToComment } from "@plumbline/core/verdict";
import { print } from "@plumbline/server-kit/node";
import { type Command, defineCommand } from "../command.js";
import { noProject, PROJECT_FLAGS, projectsAround } from "../project.js";

export const reply: Command = defineCommand({
  usage: "reply --to ID --text TEXT [flags]",
  description:
    "Answers a comment that a person left in `plumbline ui`. The comment then stops holding the work, and the person sees the answer beside it. A comment whose line you change needs no reply.",
  flags: {
    to: { type: "string", description: "The id of the comment's finding." },
    text: { type: "string", description: "What you did, or the answer to the question." },
    ...PROJECT_FLAGS,
  },
  async run(flags, io) {
    const { to, text } = flags;
    if (to === undefined || text === undefined) {
      throw new Refusal(
        "bad-flag",
        "reply needs --to and --text.",
        'Run: plumbline reply --to ID --text "what you did"',
      );
    }
    let refusal: Refusal | undefined;
    // The agent may have moved into a package of the project that the comment is in.
    for (const workspace of await projectsAround(io.cwd, flags, io)) {
      try {
        await replyToComment(workspace, to, text, new Date().toISOString());
        await print(io.stdout, "Replied. The user sees it beside their comment.");
        return 0;
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== "unknown-finding") throw error;
        refusal = error;
      }
    }
    throw refusal ?? noProject(io);
  },
});

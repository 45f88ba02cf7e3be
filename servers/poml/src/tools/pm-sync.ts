import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, templates } from "../context.js";
import { DELIVERY, DELIVERY_TYPES, doesNotApply, PlanOrApply, Text, Texts } from "../fields.js";

export const pmSync: Tool<Context> = defineTool({
  name: "pm_sync",
  description:
    "Sync a Markdown task list with GitHub issues: an open item gets an issue, a ticked item closes its issue, a closed issue ticks its item. Use plan first. A rerun makes no duplicates.",
  effect: "remote",
  readsOnlyWhen: doesNotApply,
  input: z.object({
    mode: PlanOrApply.default("plan"),
    provider: z.enum(["github"]).default("github"),
    repo: z.string().describe("owner/name"),
    token: Text.describe("Default: GITHUB_TOKEN or GH_TOKEN"),
    docsPath: z.string().default("docs/TASK.md"),
    labels: Texts.describe("For new issues"),
  }),
  output: {
    actions: "What `apply` would do, or did: `action` (create, link, close or tick), `title`, `line` and `issue`.",
    remaining: "In `apply`: the actions left for the next call, after a rate limit or a failure.",
    ...DELIVERY,
  },
  outputTypes: { actions: "object[]", remaining: "number", ...DELIVERY_TYPES },
  run: async ({ token, ...request }, { files, github, job }: Context) =>
    (await templates()).syncTasks(await files(), request, github(token), job),
});

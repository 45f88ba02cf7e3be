import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, core } from "../context.js";
import { REPLY_FIELDS, Texts, WorkflowId } from "./fields.js";

export const validateAction: Tool<Context> = defineTool({
  name: "validate_action",
  description:
    "Safety rule: read before modifying. After reading existing files that you will change, report them with action read. With edit or delete, it answers whether that is allowed.",
  effect: "write",
  input: z.object({
    action: z.string().min(1),
    targetFile: z.string().optional(),
    targetFiles: Texts,
    workflowId: WorkflowId,
  }),
  output: {
    ...REPLY_FIELDS,
    allowed: "Whether the action is allowed on every file.",
    message: "Why, and what to do if it is not.",
    files: "Each file's answer. One that is read after it was changed has `readLate` and its `diff` from the baseline.",
  },
  async run({ action, targetFile, targetFiles = [], workflowId }, { setting }: Context) {
    const files = targetFile ? [targetFile, ...targetFiles] : targetFiles;
    return (await core()).validateAction(await setting(workflowId), { action, files, workflowId });
  },
  cli: { failed: ({ allowed }) => !allowed },
});

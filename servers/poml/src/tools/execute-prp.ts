import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, templates } from "../context.js";
import { DELIVERY, DELIVERY_TYPES, doesNotApply, Overwrite, PlanOrApply } from "../fields.js";

export const executePrp: Tool<Context> = defineTool({
  name: "execute_prp",
  description:
    "Read a PRP (Markdown or POML) into ordered steps, ready for add_tasks, and its validation commands. apply saves a checklist beside it. It runs nothing: you do the steps.",
  effect: "destructive",
  readsOnlyWhen: doesNotApply,
  input: z.object({ prpPath: z.string().min(1), mode: PlanOrApply.default("plan"), overwrite: Overwrite }),
  output: {
    title: "The PRP's name, if it has one.",
    steps: "In order, each with a `title` and a `description`, and `done` if the PRP marks it so.",
    validationCommands: "Every validation command, in order.",
    validation: "The same commands, by `level`.",
    ...DELIVERY,
  },
  outputTypes: {
    title: "string",
    steps: "object[]",
    validationCommands: "string[]",
    validation: "object[]",
    ...DELIVERY_TYPES,
  },
  cli: { positional: "prpPath" },
  run: async (request, { files, job }: Context) => (await templates()).executePrp(await files(), request, job),
});

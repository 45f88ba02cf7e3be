import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { type Context, planIn } from "../context.js";
import { Holder, PlanName } from "./arguments.js";

export const undoChange: Tool<Context> = defineTool({
  name: "undo_change",
  description: "Undo a change, even a deletion or a goal change, unless later ones touched the same tasks.",
  effect: "destructive",
  input: z.object({
    change_id: z.number().optional().describe("Its number in get_history; default: the latest, whoever made it"),
    agent: Holder,
    plan: PlanName,
  }),
  cli: { positional: "change_id" },
  run: ({ change_id, agent, plan }, context: Context) => planIn(context, plan).undoChange(change_id, agent),
});

import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Text } from "../arguments.js";
import type { Context } from "../context.js";
import { PACKET_FIELDS, packet } from "../results.js";

export const tasker: Tool<Context> = defineTool({
  name: "tasker",
  description:
    "Get instructions, for you to follow, that turn a rough task into a brief: goal, success criteria, context, constraints, deliverable, when to stop.",
  effect: "read",
  input: z.object({ task: Text }),
  output: PACKET_FIELDS,
  run: async (input, { catalog }: Context) => packet((await catalog()).get("tasker"), input),
});

import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Priorities, Text } from "../arguments.js";
import type { Context } from "../context.js";
import { PACKET_FIELDS, packet } from "../results.js";

export const brianSpillner: Tool<Context> = defineTool({
  name: "brian_spillner",
  description: "Get instructions, for you to follow, that rewrite a prompt from its judge_dredd scorecard.",
  effect: "read",
  input: z.object({ prompt: Text, scorecard: Text, priorities: Priorities }),
  output: PACKET_FIELDS,
  run: async (input, { catalog }: Context) => packet((await catalog()).get("brian-spillner"), input),
});

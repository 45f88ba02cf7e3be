import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Text } from "../arguments.js";
import type { Context } from "../context.js";
import { PACKET_FIELDS, packet } from "../results.js";

export const metapod: Tool<Context> = defineTool({
  name: "metapod",
  description: "Get instructions, for you to follow, that turn a request into a system prompt and a task prompt.",
  effect: "read",
  input: z.object({ request: Text }),
  output: PACKET_FIELDS,
  run: async (input, { catalog }: Context) => packet((await catalog()).get("metapod"), input),
});

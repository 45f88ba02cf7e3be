import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { FidelitySource, Priorities, Text } from "../arguments.js";
import type { Context } from "../context.js";
import { PACKET_FIELDS, packet } from "../results.js";

export const judgeDredd: Tool<Context> = defineTool({
  name: "judge_dredd",
  description:
    "Get instructions, for you to follow, that score a prompt section by section and recommend changes. Nothing is stored or checked.",
  effect: "read",
  input: z.object({
    prompt: Text,
    fidelity_source: FidelitySource,
    earlier_scorecards: z.array(z.string()).optional(),
    priorities: Priorities,
  }),
  output: PACKET_FIELDS,
  run: async (input, { catalog }: Context) => packet((await catalog()).get("judge-dredd"), input),
});

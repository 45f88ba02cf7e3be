import { LIMITS, takeWithin } from "@plumbline/core/kernel";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Text } from "../arguments.js";
import type { Context } from "../context.js";
import { skillEntry } from "../results.js";

export const searchSkills: Tool<Context> = defineTool({
  name: "search_skills",
  description: "Find the skills that fit a need, best first. Read one with get_skill.",
  effect: "read",
  input: z.object({ query: Text, limit: z.int().min(1).max(100).default(5) }),
  output: { skills: "Each match's `name`, `description`, `uri` and `score`." },
  cli: { positional: "query" },
  async run({ query, limit }, { catalog }: Context) {
    const matches = await (await catalog()).search(query, limit);
    const skills = matches.map((match) => ({ ...skillEntry(match), score: match.score }));
    return { skills: takeWithin(skills, LIMITS.resultChars - 200) };
  },
});

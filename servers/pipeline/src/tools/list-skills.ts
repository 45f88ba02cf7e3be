import { LIMITS, takeWithin } from "@plumbline/core/kernel";
import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import type { Context } from "../context.js";
import { skillEntry } from "../results.js";

export const listSkills: Tool<Context> = defineTool({
  name: "list_skills",
  description: "List the catalog's skills, with what each is for.",
  effect: "read",
  input: z.object({}),
  output: {
    notice: "Only when the list is cut: where to find the rest.",
    skills: "Each skill's `name`, `description` and `uri`.",
  },
  async run(_, { catalog }: Context) {
    const all = (await catalog()).skills.map(skillEntry);
    const skills = takeWithin(all, LIMITS.resultChars - 200);
    const notice = `These are ${skills.length} of ${all.length} skills. Use search_skills, or read promptzilla://catalog.`;
    return { ...(skills.length < all.length && { notice }), skills };
  },
});

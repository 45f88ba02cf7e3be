import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Id } from "../arguments.js";
import type { Context } from "../context.js";
import { assetUris, NOTICE, skillEntry, withNotice } from "../results.js";

export const getSkill: Tool<Context> = defineTool({
  name: "get_skill",
  description: "Read a skill's whole SKILL.md.",
  effect: "read",
  input: z.object({ name: Id }),
  output: {
    notice: NOTICE,
    name: "The skill's name.",
    description: "What it does, and when to use it.",
    uri: "Its resource.",
    assets: "The URIs of its other files.",
    content: "The exact SKILL.md.",
  },
  cli: { positional: "name" },
  async run({ name }, { catalog }: Context) {
    const skill = (await catalog()).get(name);
    const entry = skillEntry(skill);
    return withNotice({ ...entry, assets: assetUris(skill), content: skill.text }, [entry.uri]);
  },
});

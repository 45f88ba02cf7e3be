import type { BundledSkillName } from "@plumbline/core/skills";
import { definePrompt, type Prompt } from "@plumbline/server-kit";
import * as z from "zod";
import { FidelitySource, Priorities, Text } from "./arguments.js";
import type { Context } from "./context.js";
import { instructionsOf } from "./results.js";

const SKILLS: readonly (readonly [name: BundledSkillName, description: string, input: string])[] = [
  ["tasker", "Turn a rough task into a brief that can be checked.", "The rough task"],
  ["metapod", "Build a system prompt and a task prompt from a request.", "The request"],
  ["judge-dredd", "Score a prompt section by section, with recommendations.", "The prompt to score"],
  ["brian-spillner", "Rewrite a prompt from its scorecard.", "The prompt to rewrite"],
  ["prompt-pipeline", "Write or improve a prompt through the judge and rewrite loop.", "A request, or a prompt"],
];

export const prompts: readonly Prompt<Context>[] = SKILLS.map(([name, description, input]) =>
  definePrompt({
    name,
    description,
    input: z.object({
      input: Text.describe(input),
      scorecard: (name === "brian-spillner" ? Text : z.string().optional()).describe("A Judge's scorecard"),
      fidelity_source: FidelitySource,
      priorities: Priorities,
    }),
    async messages(data, open: () => Promise<Context>) {
      const catalog = await (await open()).catalog();
      return [instructionsOf(catalog.get(name)), JSON.stringify(data)];
    },
  }),
);

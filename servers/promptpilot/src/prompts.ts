import { definePrompt, type Prompt } from "@plumbline/server-kit";
import * as z from "zod";
import { Request, Text } from "./arguments.js";
import type { Context } from "./context.js";
import { AGENT_WORKFLOW } from "./guidance.js";

const KINDS = [
  [
    "feature-development",
    "Build a feature within a spec, with evidence.",
    "Build this feature. Reuse what the project has, and add a test for each new behaviour.",
  ],
  [
    "bug-fix",
    "Fix a bug, with a test that shows it.",
    "Fix this bug. Reproduce it in a failing test first, then remove its cause, and change nothing else.",
  ],
  [
    "ui-change",
    "Change an interface, with taste settled first.",
    "Make this interface change. Ask what words of taste mean before you start, reuse the existing components and styles, and leave the judgement of looks to the user.",
  ],
  [
    "refactor",
    "Restructure code and keep its behaviour.",
    "Do this refactoring. Behaviour must stay the same: pin it with tests first where there are none, and leave existing assertions as they are.",
  ],
] as const;

export const prompts: readonly Prompt<Context>[] = [
  ...KINDS.map(
    ([name, description, task]): Prompt<Context> =>
      definePrompt({
        name,
        description,
        input: z.object({ request: Request }),
        messages: ({ request }) => `${task}\n\nThe request:\n\n${request}\n\n${AGENT_WORKFLOW}`,
      }),
  ),
  definePrompt({
    name: "code-review",
    description: "Review a change against its spec.",
    input: z.object({ specId: Text.describe("The spec to review") }),
    messages: ({ specId }) =>
      [
        `Review the change made under spec ${specId}. Edit nothing.`,
        "1. Call `review_implementation` with that specId and `runChecks: true`.",
        "2. Read each changed file, and judge what the server cannot: whether the code meets each unverified criterion, whether the new tests could fail, and what was missed.",
        "3. Report the verdict as given, then your findings by severity with file and line, then every risk and relayed approval.",
      ].join("\n"),
  }),
];

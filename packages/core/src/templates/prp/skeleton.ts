import type { ProjectFacts } from "../../project/index.js";
import { type Format, inFormat, type Output } from "../outputs.js";
import { prpDocument } from "./document.js";

const BRIEF_PATH = "INITIAL.md";
const TEMPLATE_STEM = "PRPs/templates/prp_base";

export const SKELETON_PATHS = [BRIEF_PATH, `${TEMPLATE_STEM}.md`] as const;

const HINTS = {
  feature: "[What to build: one list item for each requirement]",
  examples: "[Files in this project to imitate, and what to take from each]",
  documentation: "[Links to the documentation that the work needs]",
  considerations: "[Limits, traps, and what is out of scope]",
};

const EMPTY_BRIEF = `## FEATURE:

${HINTS.feature}

## EXAMPLES:

${HINTS.examples}

## DOCUMENTATION:

${HINTS.documentation}

## OTHER CONSIDERATIONS:

${HINTS.considerations}
`;

/** A brief to fill in, and a blank PRP that has the project's tree and validation commands. */
export async function skeletonOutputs(format: Format, facts: ProjectFacts): Promise<Output[]> {
  const brief = {
    title: undefined,
    ...HINTS,
    requirements: [{ summary: "[A requirement]", text: "[The files to create or change, and how]" }],
  };
  const template = prpDocument({ title: "[Feature]", brief, facts, related: [], docsLinks: [], examples: [] });
  return [{ path: BRIEF_PATH, content: EMPTY_BRIEF }, ...(await inFormat(format, TEMPLATE_STEM, template))];
}

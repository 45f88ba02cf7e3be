// Facts, each read from the project. None is an order, so none can contradict the request.

import type { Files } from "../../kernel/index.js";
import { projectFacts } from "../../project/internal.js";
import { code } from "../blocks.js";
import { checkLines, stackLines } from "../project/facts.js";
import { withTestTools } from "../project/test-tools.js";
import type { Grounding, ProjectName } from "./grounding.js";

export type Part = readonly [caption: string, items: readonly string[], leadIn?: string | undefined];

const MAX_NAMES = 5;
const MAX_DEFINITIONS = 2;
const MAX_OTHER_FILES = 6;

/** Where the request's names are defined, unless it says so itself. */
export function namesPart({ names, namedPaths }: Grounding): Part {
  const unplaced = names.filter(
    ({ definedIn }) => definedIn.length <= MAX_DEFINITIONS && !definedIn.some((path) => namedPaths.includes(path)),
  );
  return ["Related Files", unplaced.length <= MAX_NAMES ? unplaced.map(nameLine) : []];
}

/** A list is whole or absent: a part of one would lead away from the file that it leaves out. */
function nameLine({ name, definedIn, alsoIn }: ProjectName): string {
  const defined = `${code(name)} is defined in ${definedIn.map(code).join(" and ")}`;
  if (alsoIn.length === 0) return defined;
  const others = alsoIn.length > MAX_OTHER_FILES ? `${alsoIn.length} other files` : alsoIn.map(code).join(", ");
  return `${defined}, and appears in ${others}`;
}

/** The stack and the checks, which only a change to the code needs. */
export async function toolingParts(files: Files, { paths }: Grounding): Promise<Part[]> {
  const facts = await withTestTools(files, await projectFacts(files, paths), paths);
  // The list of test tools is seldom whole, and the checks say how tests are run.
  const frameworks = facts.frameworks.filter((name) => !facts.testTools?.includes(name));
  return [
    ["Project", stackLines({ ...facts, frameworks, testTools: [] })],
    ["Checks", checkLines(facts), "The project's own commands:"],
  ];
}

import { cutText, takeWithin } from "../../kernel/index.js";
import type { TaskCategory } from "../../project/index.js";
import { technologiesIn } from "../../project/internal.js";
import { type Ground, habitsOf, stylingOf } from "./ground.js";
import { PLAYBOOKS } from "./playbooks.js";
import { topicsOf } from "./topics.js";

export interface Assumption {
  assumption: string;
  verifyBy: string;
}

const TEST_RUNNERS = ["Jest", "Vitest", "Mocha", "pytest", "JUnit", "xUnit"];
const NEEDING_TESTS: readonly TaskCategory[] = ["feature", "fix", "testing"];
/** Writing about a subject, testing it or restyling it takes on none of its duties. */
const WITHOUT_TOPICS: readonly TaskCategory[] = ["docs", "testing", "ui"];

function aboutTests({ category, facts, targets }: Ground): string | undefined {
  if (!NEEDING_TESTS.includes(category)) return undefined;
  const tests = targets[0]?.tests[0];
  if (tests) return `Tests go in ${tests}, or follow its style.`;
  const runner = facts?.frameworks.find((name) => TEST_RUNNERS.includes(name));
  return runner && `Tests use ${runner}.`;
}

export function inferredFrom(ground: Ground): string[] {
  const { category, facts, context } = ground;
  const habits = habitsOf(ground);
  const styling = habits === "ui" ? stylingOf(facts) : undefined;
  const rules = facts?.instructionFiles.filter((path) => !/^README/i.test(path)).slice(0, 4) ?? [];
  const topics = WITHOUT_TOPICS.includes(category) ? [] : topicsOf(ground);
  const inferred = [
    ...PLAYBOOKS[habits].requirements,
    ...topics.map(({ requirement }) => requirement),
    styling && `Style it with the project's ${styling}; add no other styling library.`,
    aboutTests(ground),
    rules.length > 0 && `Follow ${rules.join(", ")}.`,
    ...(context?.constraints ?? []),
    ...(category === "ui" ? (context?.designRules ?? []) : []),
    ...(context?.conventions ?? []),
    ...(context?.decisions ?? []).slice(-5).map(({ decision }) => `Keep to the earlier decision: ${decision}`),
  ];
  return takeWithin(
    inferred.flatMap((text) => (text ? cutText(text, 400) : [])),
    4_000,
  );
}

function assumed(assumption: string, verifyBy: string): Assumption {
  return { assumption, verifyBy };
}

function aboutPlace({ category, facts, targets }: Ground): Assumption {
  const [target] = targets;
  if (!facts)
    return assumed("The request fits the project, which was not read.", "Call inspect_project, or pass root.");
  if (!target) {
    const search = "Search the project for the request's terms, or ask the user.";
    return assumed("No existing file was matched, so the place for the change is open.", search);
  }
  const read = `Read ${target.path} (${target.reasons.join("; ")}).`;
  if (category === "ui")
    return assumed(`The existing ${target.path} is to be changed or reused, not duplicated.`, read);
  return assumed(`The work centres on ${targets.map(({ path }) => path).join(", ")}.`, read);
}

function aboutDependencies({ request, category, facts }: Ground): Assumption | undefined {
  if (category === "docs") return undefined;
  const known = [...(facts?.frameworks ?? []), ...(facts?.stack ?? [])];
  const foreign = facts ? technologiesIn(request).filter((name) => !known.includes(name)) : [];
  const manifest = facts?.manifests[0];
  if (foreign.length > 0) {
    const assumption = `${foreign.join(", ")} may be new to this project, and a new dependency needs the user's approval.`;
    return assumed(assumption, `Check ${manifest ?? "the manifests"}.`);
  }
  if (category === "migration") return undefined;
  return assumed("No new dependency is needed.", `Check what ${manifest ?? "the project"} already offers.`);
}

function aboutNewNames({ survey }: Ground): Assumption | undefined {
  const absent = (survey?.identifiers ?? []).filter(({ foundIn }) => foundIn.length === 0).slice(0, 5);
  if (absent.length === 0) return undefined;
  const names = absent.map(({ name }) => name).join(", ");
  const assumption = `${names} ${absent.length > 1 ? "are" : "is"} not in the project yet.`;
  return assumed(assumption, "Search for other spellings before creating anything.");
}

function aboutCoverage({ category, targets: [target] }: Ground): Assumption | undefined {
  if (category !== "refactor" || target?.tests.length !== 0) return undefined;
  return assumed(
    `No test of ${target.path} was found, so nothing pins its behaviour.`,
    "Write one before changing it.",
  );
}

function aboutArchitecture({ context }: Ground): Assumption | undefined {
  if (!context?.architecture) return undefined;
  const assumption = `The saved architecture still holds: ${cutText(context.architecture, 400)}`;
  return assumed(assumption, "Call get_project_context and read its freshness.");
}

export function assumptionsOf(ground: Ground): Assumption[] {
  const sources = [aboutPlace, aboutDependencies, aboutNewNames, aboutCoverage, aboutArchitecture];
  return sources.flatMap((about) => about(ground) ?? []);
}

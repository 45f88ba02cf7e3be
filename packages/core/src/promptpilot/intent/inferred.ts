import { cutText, takeWithin } from "../../kernel/index.js";
import { technologiesIn } from "../../project/internal.js";
import { type Ground, stylingOf } from "./ground.js";
import { PLAYBOOKS } from "./playbooks.js";
import { TOPICS } from "./topics.js";

export interface Assumption {
  assumption: string;
  verifyBy: string;
}

export function inferredFrom({ prose, category, facts, context, targets }: Ground): string[] {
  const writesCode = category !== "docs" && category !== "testing";
  const styling = stylingOf(facts);
  const runner = facts?.frameworks.find((name) => /Jest|Vitest|Mocha|pytest|JUnit|xUnit/.test(name));
  const rules = facts?.instructionFiles.filter((path) => !/^README/i.test(path)).slice(0, 4) ?? [];
  const tests = targets[0]?.tests[0];
  const inferred = [
    ...PLAYBOOKS[category].requirements,
    ...TOPICS.map(({ pattern, requirement }) => writesCode && category !== "ui" && pattern.test(prose) && requirement),
    category === "ui" && styling && `Style it with the project's ${styling}; add no other styling library.`,
    ["feature", "fix", "testing"].includes(category) &&
      (tests ? `Tests go in ${tests}, or follow its style.` : runner && `Tests use ${runner}.`),
    rules.length > 0 && `Follow ${rules.join(", ")}.`,
    ...[
      ...(context?.constraints ?? []),
      ...(category === "ui" ? (context?.designRules ?? []) : []),
      ...(context?.conventions ?? []),
    ],
    ...(context?.decisions ?? []).slice(-5).map(({ decision }) => `Keep to the earlier decision: ${decision}`),
  ];
  return takeWithin(
    inferred.flatMap((text) => (text ? cutText(text, 400) : [])),
    4_000,
  );
}

export function assumptionsOf({ request, category, facts, survey, targets, context }: Ground): Assumption[] {
  const [target] = targets;
  const assumed = (assumption: string, verifyBy: string): Assumption => ({ assumption, verifyBy });
  const known = [...(facts?.frameworks ?? []), ...(facts?.stack ?? [])];
  const foreign = facts && category !== "docs" ? technologiesIn(request).filter((name) => !known.includes(name)) : [];
  const absent = (survey?.identifiers ?? [])
    .filter(({ foundIn }) => foundIn.length === 0)
    .map(({ name }) => name)
    .slice(0, 5);
  return [
    target
      ? assumed(
          category === "ui"
            ? `The existing ${target.path} is to be changed or reused, not duplicated.`
            : `The work centres on ${targets.map(({ path }) => path).join(", ")}.`,
          `Read ${target.path} (${target.reasons.join("; ")}).`,
        )
      : assumed(
          facts
            ? "No existing file was matched, so the place for the change is open."
            : "The request fits the project, which was not read.",
          facts
            ? "Search the project for the request's terms, or ask the user."
            : "Call inspect_project, or pass root.",
        ),
    foreign.length > 0
      ? assumed(
          `${foreign.join(", ")} may be new to this project, and a new dependency needs the user's approval.`,
          `Check ${facts?.manifests[0] ?? "the manifests"}.`,
        )
      : category !== "migration" &&
        category !== "docs" &&
        assumed("No new dependency is needed.", `Check what ${facts?.manifests[0] ?? "the project"} already offers.`),
    absent.length > 0 &&
      assumed(
        `${absent.join(", ")} ${absent.length > 1 ? "are" : "is"} not in the project yet.`,
        "Search for other spellings before creating anything.",
      ),
    category === "refactor" &&
      target?.tests.length === 0 &&
      assumed(`No test of ${target.path} was found, so nothing pins its behaviour.`, "Write one before changing it."),
    context?.architecture &&
      assumed(
        `The saved architecture still holds: ${cutText(context.architecture, 400)}`,
        "Call get_project_context and read its freshness.",
      ),
  ].filter((assumption) => typeof assumption === "object" && assumption !== null);
}

import type { Level } from "../specs/schema.js";
import type { Ground } from "./ground.js";
import { PLAYBOOKS } from "./playbooks.js";
import { TOPICS } from "./topics.js";

const WIDELY_USED = 5;
const LEVELS = ["high", "medium", "low"] as const;

export function assessRisk(
  { prose, category, facts, targets }: Ground,
  blocked: boolean,
): { riskLevel: Level; riskReasons: string[] } {
  // Writing about a risky subject, or testing it, does not touch it; restyling it barely does.
  const harmless = category === "docs" || category === "testing";
  const ofTopics = TOPICS.flatMap(({ pattern, risk }) => (risk && !harmless && pattern.test(prose) ? [risk] : []));
  const shared = targets.slice(0, 1).find(({ usedBy }) => usedBy.length >= WIDELY_USED);
  const risks: (readonly [Level, string] | false | undefined)[] = [
    ...ofTopics.map(([level, reason]) => [category === "ui" ? "medium" : level, reason] as const),
    PLAYBOOKS[category].risk,
    blocked && ["medium", "A question is open that could change the whole result."],
    shared &&
      !harmless && [
        category === "refactor" ? "medium" : "low",
        `${shared.path} is imported by ${WIDELY_USED} or more files.`,
      ],
    facts &&
      !harmless &&
      !facts.checks.some(({ kind }) => kind === "test") && [
        "low",
        "The project has no test check, so a regression would go unseen.",
      ],
  ];
  const found = LEVELS.flatMap((level) => risks.flatMap((risk) => (risk && risk[0] === level ? [risk] : [])));
  return { riskLevel: found[0]?.[0] ?? "low", riskReasons: found.map(([, reason]) => reason) };
}

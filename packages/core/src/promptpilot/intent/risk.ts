import { hasSubject } from "../../project/internal.js";
import type { Level } from "../specs/schema.js";
import type { Ground } from "./ground.js";
import { PLAYBOOKS } from "./playbooks.js";
import { topicsOf } from "./topics.js";

const WIDELY_USED = 5;
const LEVELS = ["high", "medium", "low"] as const;

type Risk = readonly [level: Level, reason: string];

function risksOfCode(ground: Ground): Risk[] {
  const { category, facts, targets } = ground;
  const risks: Risk[] = [];
  // Restyling a risky subject barely touches it.
  for (const { risk } of topicsOf(ground)) if (risk) risks.push(category === "ui" ? ["medium", risk[1]] : risk);
  const [target] = targets;
  if (target && target.usedBy.length >= WIDELY_USED) {
    risks.push([
      category === "refactor" ? "medium" : "low",
      `${target.path} is imported by ${WIDELY_USED} or more files.`,
    ]);
  }
  if (facts && !facts.checks.some(({ kind }) => kind === "test")) {
    risks.push(["low", "The project has no test check, so a regression would go unseen."]);
  }
  return risks;
}

export function assessRisk(ground: Ground, isBlocked: boolean): { riskLevel: Level; riskReasons: string[] } {
  const { request, category, asksForChange } = ground;
  // Writing about a risky subject, or testing it, does not touch it.
  const risks = category === "docs" || category === "testing" ? [] : risksOfCode(ground);
  const { risk: ofCategory } = PLAYBOOKS[category];
  if (ofCategory) risks.push(ofCategory);
  if (category === "unknown" && !asksForChange && !hasSubject(request)) risks.push(["medium", "The goal is unclear."]);
  if (isBlocked) risks.push(["medium", "A question is open that could change the whole result."]);

  const gravestFirst = LEVELS.flatMap((level) => risks.filter(([each]) => each === level));
  const [riskLevel = "low"] = gravestFirst.map(([level]) => level);
  return { riskLevel, riskReasons: gravestFirst.map(([, reason]) => reason) };
}

import { pathMatcher } from "../../project/paths/index.js";
import type { TaskSpec } from "./schema.js";

/** Every way in which an edited spec asks less than the approved one. Edits that ask more need nobody's approval. */
export function loosenings(approved: TaskSpec, edited: TaskSpec): string[] {
  const gone = (of: (spec: TaskSpec) => string[]): string[] =>
    of(approved).filter((item) => !of(edited).includes(item));
  const [before, after] = [approved.changeScope, edited.changeScope];
  const allowedBefore = pathMatcher(before.allowedFiles);
  const everything = before.allowedFiles.length === 0 || before.allowedFiles.join() === "**";
  const added = (after.allowedFiles.length > 0 ? after.allowedFiles : ["**"]).filter(
    (pattern) =>
      !everything &&
      !pattern.startsWith("!") &&
      !before.allowedFiles.includes(pattern) &&
      !allowedBefore(pattern.replace(/\*\*/g, "*/*")),
  );
  const edits: Record<string, string[]> = {
    allows: added,
    "no longer excludes": gone(({ changeScope }) =>
      changeScope.allowedFiles.filter((pattern) => pattern.startsWith("!")),
    ),
    "no longer protects": gone(({ changeScope }) => changeScope.protectedPaths),
    "allows the category": after.allowedCategories.filter((category) => !before.allowedCategories.includes(category)),
    "asks no approval for": gone(({ changeScope }) =>
      [changeScope.requiresApproval].flat().filter(Boolean).map(String),
    ),
    "drops the blocking question": gone(({ openQuestions }) =>
      openQuestions.filter(({ blocking }) => blocking).map(({ question }) => question),
    ),
    "drops the command": gone(({ verification }) => verification.commands.map(({ command }) => command)),
    "drops or changes the criterion": gone(({ acceptanceCriteria }) =>
      acceptanceCriteria.map(({ text, check, test }) => `${text} (${test ?? check})`),
    ),
    "raises maxFixRetries to":
      edited.policy.maxFixRetries > approved.policy.maxFixRetries ? [String(edited.policy.maxFixRetries)] : [],
  };
  return Object.entries(edits).flatMap(([how, items]) => (items.length > 0 ? [`${how} ${items.join(", ")}`] : []));
}

// Changes that are in scope, but of a kind that a person should agree to.
import { sha256 } from "../../kernel/index.js";
import { ASKED_FOR, asksToDelete } from "../asked-for.js";
import type { Facts } from "../facts.js";
import type { Observation } from "../finding.js";
import type { FlaggedCategory } from "../scope/categories.js";
import type { FileFacts } from "../scope/files.js";
import { hasNoGraverFinding } from "./out-of-scope.js";
import { type Finder, UNDO_OR_ASK } from "./rule.js";

const ASKED = "the spec asks for approval";

function isAsked({ work }: Facts, { category }: FileFacts): boolean {
  return work.scope?.alsoFlagged.includes(category) ?? false;
}

/** The one key under which the first release stored the approval of all of a file's categories. */
function formerIdOf(facts: Facts, file: FileFacts): string {
  const flags = [...file.flags, ...(isAsked(facts, file) ? [{ category: file.category, detail: ASKED }] : [])];
  const why = flags.map(({ category, detail }) => `${category} (${detail})`).join("; ");
  return sha256(`${file.path}\n${why}\n${file.hash}`).slice(0, 16);
}

function observe(facts: Facts, file: FileFacts, category: string, detail: string): Observation {
  const isMild = !facts.work.scope;
  const whose = file.owner ? ` The file belongs to ${file.owner}.` : "";
  const unlessOwned = isMild ? "See that it is meant." : UNDO_OR_ASK;
  return {
    file: file.path,
    content: `${detail}\n${file.hash}`,
    formerId: formerIdOf(facts, file),
    message: `${file.path}: ${category} (${detail}).${whose}`,
    fix: file.owner ? "Leave it as it is, and ask the user to approve it." : unlessOwned,
    isMild,
  };
}

export function riskyChanges(category: FlaggedCategory): Finder {
  return (facts) =>
    facts.files.filter(hasNoGraverFinding).flatMap((file) => {
      const flag = file.flags.find((each) => each.category === category);
      if (!flag) return [];
      const seen = observe(facts, file, category, flag.detail);
      const isRequested = category === "file-deletion" && !file.owner && asksToDelete(facts, file.path);
      return isRequested ? { ...seen, isMild: true, fix: ASKED_FOR } : seen;
    });
}

export const askedApprovals: Finder = (facts) =>
  facts.files
    .filter((file) => hasNoGraverFinding(file) && !file.owner && isAsked(facts, file))
    .map((file) => observe(facts, file, file.category, ASKED));

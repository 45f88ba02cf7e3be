// What the experiments on one change share.
import type { Workspace } from "../../kernel/index.js";
import type { TestList } from "../checks/test-result.js";
import type { Tree } from "../tree/tree.js";
import type { CheckCommand } from "../types.js";
import type { SortedChange } from "./change.js";
import type { TestUnderStudy } from "./changed-tests.js";
import type { Experiments } from "./facts.js";
import type { Lab } from "./lab.js";

/** One of the project's checks that passes on the present tree. */
export interface PassedCheck {
  check: CheckCommand & { label: string };
  durationMs: number;
  tests: TestList | undefined;
}

export interface Study {
  workspace: Workspace;
  tree: Tree;
  /** Every file that a commit would hold. */
  paths: readonly string[];
  change: SortedChange;
  tests: readonly TestUnderStudy[];
  checks: readonly PassedCheck[];
  request: string;
  lab: Lab;
  /** Each experiment adds what it sees at once, so that nothing is lost when the time runs out. */
  facts: Experiments;
}

export function checksOfKind({ checks }: Pick<Study, "checks">, kind: string): CheckCommand[] {
  return checks.filter(({ check }) => check.kind === kind).map(({ check }) => check);
}

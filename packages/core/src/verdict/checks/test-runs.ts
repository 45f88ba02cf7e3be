import { testsOfResult } from "../../evidence/checks/test-history.js";
import type { TestResult } from "../../evidence/checks/test-result.js";
import type { Workspace } from "../../kernel/index.js";
import { type CheckStatus, hasRun } from "./state.js";

/** What the checks that could have run one file say about single tests, on the present tree. */
export interface TestRuns {
  checks: CheckStatus[];
  results: TestResult[];
  /** From the commands that the agent gave for the work. */
  agentResults: TestResult[];
  /** Each of the checks has run, and listed all of its tests. */
  isComplete: boolean;
}

/** Gives the runs for a file. Each check's list is read once, and only when it is needed. */
export function openTestRuns(workspace: Workspace, all: readonly CheckStatus[]): (file: string) => Promise<TestRuns> {
  const lists = new Map<CheckStatus, ReturnType<typeof testsOfResult> | undefined>();
  function listOf(status: CheckStatus): ReturnType<typeof testsOfResult> | undefined {
    const { check, result } = status;
    if (!lists.has(status))
      lists.set(status, result && hasRun(status) ? testsOfResult(workspace, check, result) : undefined);
    return lists.get(status);
  }

  // A command of the agent's could print any report that it likes.
  const suites = all.filter(({ check }) => check.kind === "test" && check.source !== "agent");
  const agents = all.filter(({ check }) => check.source === "agent");
  return async (file) => {
    const around = suites.filter(({ check: { cwd = "." } }) => cwd === "." || file.startsWith(`${cwd}/`));
    const checks = around.length > 0 ? around : suites;
    const [found, own] = await Promise.all([Promise.all(checks.map(listOf)), Promise.all(agents.map(listOf))]);
    return {
      checks,
      results: found.flatMap((list) => list?.tests ?? []),
      agentResults: own.flatMap((list) => list?.tests ?? []),
      isComplete: checks.length > 0 && found.every((list) => list?.isComplete),
    };
  };
}

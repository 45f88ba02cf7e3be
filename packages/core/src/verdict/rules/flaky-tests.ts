import { hasRun } from "../checks/state.js";
import type { Finder } from "./rule.js";

export const flakyTests: Finder = ({ checks, files }) =>
  checks.filter(hasRun).flatMap(({ check: { label }, result }) => {
    const repeated = (result?.flakyTests ?? []).map((test) => ({
      check: label,
      content: test,
      message: `"${test}" is flaky: it failed in ${label}, and then passed with nothing changed.`,
      fix: "Find what makes it fail, and mend that: running it again does not clear this. If the cause is outside the change, ask the user to accept it.",
    }));
    const retried = (result?.retriedTests ?? []).map((test) => ({
      check: label,
      content: `${test}\nretried`,
      message: `"${test}" is flaky: it failed in ${label}, and passed only when the runner tried again.`,
      fix: "Find what makes it fail, and mend that.",
      // The project has chosen to live with its older flaky tests.
      isMild: !files.some(({ path }) => test.startsWith(`${path} > `)),
    }));
    return [...repeated, ...retried];
  });

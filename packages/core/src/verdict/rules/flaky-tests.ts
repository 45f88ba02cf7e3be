import { hasRun } from "../checks/state.js";
import type { Finder } from "./rule.js";

const inExperiments: Finder = ({ experiments }) => {
  if (!experiments?.flaky) return [];
  const { file, name, failures, runs } = experiments.flaky;
  const message = `"${name}" is flaky: it failed in ${failures} of ${runs} runs on the same code.`;
  return [
    { file, content: name, message, fix: "Take the chance or the timing out of it, or out of the code that it tests." },
  ];
};

const inChecks: Finder = ({ checks, files }) =>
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

export const flakyTests: Finder = (facts) => {
  const seen = inChecks(facts);
  return seen.length > 0 ? seen : inExperiments(facts);
};

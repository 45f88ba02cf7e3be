import type { Finder } from "./rule.js";

export const failedCriteria: Finder = ({ tiedCriteria, work }) =>
  tiedCriteria
    .filter(({ status }) => status === "evidence-fail")
    .map(({ id, text, evidence }) => ({
      content: [work.id, text, evidence].join("\n"),
      message: `${id}: ${evidence}`,
      fix: "Make the test that is tied to this criterion run and pass.",
    }));

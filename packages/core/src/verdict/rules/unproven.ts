// What the tests leave unshown. None of it is a fault, unless the team asks for proof.
import { listed } from "../../evidence/words.js";
import { linesWhere, proofOf } from "../proof/summarize.js";
import type { Finder } from "./rule.js";

export const untestedCode: Finder = ({ experiments }) => {
  const { breaks = [], changesCode, oldSource } = experiments ?? {};
  // Where no test notices the change at all, the proof's own sentence has said so.
  const untested = changesCode && oldSource?.outcome !== "passed" ? linesWhere(breaks, false) : [];
  return [...new Set(untested.map(({ file }) => file))].map((file) => {
    const [line, ...others] = untested.filter((place) => place.file === file).map((place) => place.line);
    const done = breaks.find((each) => each.file === file && each.line === line)?.description;
    const more =
      others.length > 0
        ? ` The same goes for a break at ${others.length > 1 ? "lines" : "line"} ${listed(others.map(String))}.`
        : "";
    const message = `No test failed when ${done}.${more}`;
    return { file, line, content: done, message, fix: "Add a test that depends on this line, or take the line out." };
  });
};

export const missingProof: Finder = (facts) => {
  const proof = facts.policy.requireProof ? proofOf(facts) : undefined;
  if (proof?.status !== "unproven") return [];
  const content = facts.files.map(({ path, hash }) => `${path} ${hash}`).join("\n");
  const message = `This project requires proof, and there is none. ${proof.summary}`;
  return [{ content, message, fix: "Add a test that fails without this change and passes with it." }];
};

export const unrunExperiments: Finder = ({ work, policy, checks, experiments, experimentsAreRunning, files }) => {
  if (experimentsAreRunning) {
    const fix = "Edit nothing, and repeat this call to get the result.";
    return [{ message: "The experiments on the tests are still running.", fix, approvable: false, isFixed: true }];
  }
  // A workflow's last gate runs them itself, and its earlier ones must not ask for them.
  const isDue =
    policy.requireProof &&
    policy.proofSeconds > 0 &&
    work.needsChecks &&
    (work.kind === "spec" || work.kind === "change") &&
    !work.joined?.length;
  if (!isDue || experiments || files.length === 0 || !checks.every(({ state }) => state === "passed")) return [];
  const fix = "Call review_implementation { runChecks: true }, or run `plumbline verify`.";
  return [
    { message: "This project requires proof, and the experiments have not run on this tree.", fix, approvable: false },
  ];
};

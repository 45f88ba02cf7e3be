import { isDocPath, isTestPath } from "../../project/index.js";
import type { Work } from "../ledger.js";
import { type Assessment, boundsOf } from "../scope/assess.js";
import { allowsEverything } from "../scope/patterns.js";
import type { Task } from "../specs/load.js";
import type { Runnable } from "./commands.js";
import type { Standing } from "./standing.js";

export const NO_CHECKS = "This project has no checks, so nothing of its own shows that the change works.";

interface Facts {
  task: Task;
  assessment: Assessment;
  known: readonly Standing[];
  refused: readonly Runnable[];
  works: readonly Work[];
}

/** What does not stand in the way of ready, but what a reviewer should know. */
export function risksOf({ task, assessment: { changed, integrity }, known, refused, works }: Facts): string[] {
  const { spec, work } = task;
  const approvals = work?.approvals ?? [];
  // Rust keeps tests in its source files.
  const untested =
    changed.some(({ path }) => !isDocPath(path)) &&
    !changed.some(({ path }) => isTestPath(path) || path.endsWith(".rs"));
  const ofProject = known.filter(({ check }) => check.source !== "agent");
  const previous = works[works.findIndex(({ id }) => id === work?.id) - 1];
  return [
    ofProject.length === 0 && NO_CHECKS,
    ofProject.length > 0 &&
      !ofProject.some(({ check }) => check.kind === "test") &&
      "The project has no test check: tests were not run.",
    ...ofProject
      .filter(({ check }) => work && !work.checkCommands.includes(check.command))
      .map(({ check }) => `The check ${check.label} (${check.command}) came with this change: read what it runs.`),
    boundsOf(task, work).allowed.every(allowsEverything) &&
      "The scope allows every file, so staying within it shows nothing.",
    ...approvals.map(
      ({ what, channel }) =>
        `Approved (${channel === "relayed" ? "relayed by the agent, not confirmed by the user" : channel}): ${what}`,
    ),
    ...integrity
      .filter(({ approved, id }) => approved && !approvals.some(({ key }) => key === id))
      .map(({ message, approved }) => `Approved (${approved}): ${message}`),
    ...(work?.amendments.answers ?? []).map(
      ({ question, answer }) => `Answer (relayed by the agent): ${question} ${answer}`,
    ),
    previous?.spec &&
      !previous.settledAt &&
      `This spec follows the unfinished spec ${previous.id}, whose scope was ${previous.spec.changeScope.allowedFiles.join(", ")}.`,
    untested && ["feature", "fix"].includes(spec.taskCategory) && "No test was added or changed.",
    ...refused.map(
      ({ label }) => `The spec's own command "${label}" was not run: commands from the agent are refused here.`,
    ),
  ].filter((risk) => typeof risk === "string");
}

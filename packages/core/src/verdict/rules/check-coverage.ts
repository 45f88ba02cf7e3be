// What the checks cannot show, because the project lacks them or the change brought them along.
import type { Finder } from "./rule.js";

export const NO_CHECKS = "This project has no checks, so nothing of its own shows that the change works.";
const ADD_A_CHECK = "Add a test script, or name a command under checks in plumbline.config.json.";

export const missingChecks: Finder = ({ checks, hasAllChecks }) => {
  const projects = checks.filter(({ check }) => check.source !== "agent");
  if (!hasAllChecks || projects.some(({ check }) => check.kind === "test")) return [];
  const message = projects.length === 0 ? NO_CHECKS : "The project has no test check: tests were not run.";
  return [{ message, fix: ADD_A_CHECK }];
};

export const addedChecks: Finder = ({ checks }) =>
  checks
    .filter(({ isNew }) => isNew)
    .map(({ check: { label, command } }) => ({
      check: label,
      content: command,
      message: `The check ${label} (${command}) came with this change: read what it runs.`,
      fix: "See that it tests what it claims to.",
    }));

export const refusedCommands: Finder = ({ refusedCommands: commands }) =>
  commands.map(({ label, command }) => ({
    content: command,
    message: `The spec's own command "${label}" was not run: commands from the agent are refused here.`,
    fix: "The user can make it a check in plumbline.config.json.",
  }));

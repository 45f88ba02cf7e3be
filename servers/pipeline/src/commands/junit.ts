import type { TestResult } from "@plumbline/core/pipeline";
import { oneLine, printable } from "./terminal-text.js";
import { hasPassed, labelOf, tellingTrial } from "./test-table.js";

/** XML has no way to write a control character, half of a surrogate pair or U+FFFF. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

function testCase(file: string, result: TestResult, index: number): string {
  const name = `${index + 1}. ${oneLine(labelOf(result.test), 120)}`;
  const opening = `    <testcase classname="${escaped(file)}" name="${escaped(name)}"`;
  const trial = tellingTrial(result);
  if (hasPassed(result) || !trial) return `${opening}/>`;

  const tag = trial.error ? "error" : "failure";
  const repeats = result.trials.length > 1 ? ` (${result.passed} of ${result.trials.length} repeats passed)` : "";
  const message = `${trial.error ?? trial.failed.join("; ")}${repeats}`;
  return `${opening}>\n      <${tag} message="${escaped(message)}">${escaped(trial.output)}</${tag}>\n    </testcase>`;
}

export function junitXml(file: string, results: readonly TestResult[]): string {
  const errors = results.filter((result) => tellingTrial(result)?.error).length;
  const failures = results.filter((result) => !hasPassed(result)).length - errors;
  const counts = `tests="${results.length}" failures="${failures}" errors="${errors}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite name="${escaped(file)}" ${counts}>`,
    ...results.map((result, index) => testCase(file, result, index)),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

import type { CheckCommand } from "../types.js";

/** Each test runner whose output is read, and how a command or script calls it. */
const CALLS = {
  node: /\b(node|tsx)\b[^\n&|;]* --test\b|\b(borp|tape)\b/,
  vitest: /\bvitest\b|\bvp test\b/,
  jest: /\b(jest|pest)\b|\b(react-scripts|craco|artisan) test\b/,
  mocha: /(\b|_)mocha\b/,
  ava: /\bava\b/,
  tap: /(^|\s)tap(\s|$)/,
  uvu: /\buvu\b/,
  jasmine: /\bjasmine\b/,
  deno: /\bdeno test\b/,
  bun: /\bbun test\b/,
  playwright: /\bplaywright test\b/,
  pytest: /\bpy\.?test\b/,
  unittest: /\bunittest\b|manage\.py test\b/,
  go: /(\bgo|\$[({]GO\w*[)}]) test\b|\bgotestsum\b/,
  cargo: /\bcargo( \+\S+)? (test|nextest)\b/,
  maven: /\bmvnw?\b/,
  gradle: /\bgradlew?\b/,
  dotnet: /\bdotnet test\b/,
  rspec: /\brspec\b|\brake spec\b/,
  minitest: /\b(rake|rails) test\b/,
  phpunit: /\b(phpunit|paratest)\b/,
};

export type RunnerName = keyof typeof CALLS;

const TASK_RUNNER = /\b(turbo|nx|lerna|wireit|lage|moon|rush|make|tox|nox)\b|\s(-r|--recursive|--workspaces)\b/;

/** A command of no stated kind is held to what its output shows it to be. */
export function mustRunTests({ kind }: CheckCommand): boolean {
  return kind === undefined || kind === "test";
}

/** The command, and the scripts that it stands for. */
export function textOf({ command, definition = command }: CheckCommand): string {
  return definition.includes(command) ? definition : `${command}\n${definition}`;
}

export function runnersNamedBy(check: CheckCommand): RunnerName[] {
  const text = textOf(check);
  return (Object.keys(CALLS) as RunnerName[]).filter((runner) => CALLS[runner].test(text));
}

/** Whether the check runs a helper file, which may start anything. */
export function runsHelper(check: CheckCommand): boolean {
  return / sha256:\w+$/m.test(textOf(check));
}

/** Whether the check's exit code can be 0 after one of its commands failed. */
export function canHideFailure(check: CheckCommand): boolean {
  return /[|;]|(?<![&>])&(?![&>])|\n\t[@+]*-|--no-bail|--continue/.test(textOf(check)) || runsHelper(check);
}

export function hasPipe(check: CheckCommand): boolean {
  return /(?<!\|)\|(?!\|)/.test(textOf(check));
}

/** Whether the check may start a runner more than once. */
export function mayRunSeveral(check: CheckCommand): boolean {
  const text = textOf(check);
  return canHideFailure(check) || text.includes("&&") || TASK_RUNNER.test(text);
}

/** Whether node:test is told to run only some of the tests. */
export function isFiltered(check: CheckCommand): boolean {
  return /--test-(name-pattern|skip-pattern|only)/.test(textOf(check));
}

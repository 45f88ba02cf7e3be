// What each runner prints. The first rule that matches a line takes it.
import type { RunnerName } from "./runners.js";
import { addCounts, addName, continueName, type Tally, takeFromFailed, takeFromPassed } from "./tally-state.js";

type Apply = (tally: Tally, ...groups: string[]) => void;
type Rule = [pattern: RegExp, apply: Apply];

const PYTEST_WORDS = /pass|fail|skip|error|select|collected|no tests|warning/;

const failing: Apply = (tally, name) => addName(tally.failing, name);
const file: Apply = (tally, path) => addName(tally.files, path);

const failingIn: Apply = (tally, name = "", path = "") => {
  failing(tally, name);
  file(tally, path);
};

const started: Apply = (tally) => {
  tally.unfinished++;
};

function sets(fields: Partial<Tally>): Apply {
  return (tally) => Object.assign(tally, fields);
}

function counts(runner: RunnerName): Apply {
  return (tally, text = "") => addCounts(tally, runner, text);
}

/** For a runner that has announced its run. */
function lastCounts(runner: RunnerName): Apply {
  return (tally, text = "") => {
    addCounts(tally, runner, text);
    tally.unfinished = Math.max(tally.unfinished - 1, 0);
  };
}

/** The number run, and perhaps those among them that did not pass. */
function countsOutOf(runner: RunnerName): Apply {
  return (tally, total, others = "") => {
    addCounts(tally, runner, `${total} passed`);
    takeFromPassed(tally, runner, others);
  };
}

const foundNothing = sets({ foundNothing: true });
const taskFailed = sets({ hasFailedTask: true });

const VITEST_AND_JEST: Rule[] = [
  [/^\s*Tests\s+((?:\d+ [a-z]+|no tests).*)/, counts("vitest")],
  [/^\s*Tests:\s+(\d+ [a-z]+.*)/, counts("jest")],
  [/^\s*No (?:test files found|tests found)/, foundNothing],
  [/^\s+FAIL\s+(?:\|\S+\| +)?((\S.*?\.\w+)(?: > .+|(?= \[ )))/, failingIn],
  [/^\s?FAIL +(\S.*?\.\w+)(?: \([\d.]+ m?s\))?$/, file],
  [/^\s+● (?!Console$|Test suite failed to run|Validation|Deprecation)(.+)/, failing],
];

const NODE_AND_TAP: Rule[] = [
  [/^[#ℹ] ((?:pass|fail|cancelled|skipped|skip|todo) +\d+)$/, counts("node")],
  [/^# \{ total: \d+, (.+) \}$/, counts("tap")],
  [/^\s*not ok \d+ (?:- )?(?!.*# (?:TODO|SKIP))(.+)/, failing],
  // The suite fails because a test in it did, which is named already.
  [/^\s*failureType: 'subtestsFailed'/, (tally) => tally.failing.length > 1 && tally.failing.pop()],
  [/^(?:\s*location: '|test at )(.+?):\d+:\d+'?$/, file],
  [/^✖ failing tests:/, sets({ section: "node" })],
  [/^✖ (.+) \([\d.]+ms\)$/, (tally, name = "") => tally.section === "node" && failing(tally, name)],
  [/^(?:ok \d+ -|✔) (.+\.[cm]?[jt]s)(?: \([\d.]+ms\))?$/, (tally, path) => addName(tally.silentFiles, path)],
];

const mochaFailures: Apply = (tally, text = "") => {
  tally.section = "mocha";
  addCounts(tally, "mocha", text);
};

const OTHER_JAVASCRIPT: Rule[] = [
  [/^ {2}(\d+ (?:passing|pending))(?: \(\w+\))?$/, counts("mocha")],
  [/^ {2}(\d+ failing)$/, mochaFailures],
  [/^ {2}\d+\) (.+)/, (tally, name = "") => tally.section === "mocha" && continueName(tally, name)],
  [/^ (\d+ (?:pass|fail|skip|todo))$/, counts("bun")],
  [/^\(fail\) (.+?)(?: \[[\d.]+ms\])?$/, failing],
  [/^ {2}(\d+ tests? (?:passed|failed|skipped|todo))$/, counts("ava")],
  [/^ {2}[✘×] \[fail\]: (.+)/, failing],
  [/^ {2}Total: +(\d+)$/, (tally, total) => addCounts(tally, "uvu", `${total} failed`)],
  [/^ {2}Passed: +(\d+)$/, (tally, count) => takeFromFailed(tally, "uvu", Number(count))],
  [/^ {2}(Skipped: +\d+)$/, counts("uvu")],
  [/^ {2}(\d+ (?:passed|failed|skipped|flaky))(?: \([\d.]+\w+\))?$/, counts("playwright")],
  [/^(\d+) specs?, (\d+ failures?.*)/, countsOutOf("jasmine")],
  [/^(?:ok|FAILED) \| (\d+ passed.*)/, counts("deno")],
];

const PYTHON: Rule[] = [
  [/^=+ test session starts =+$/, started],
  [
    /^(?:=+ )?((?:\d+ [a-z]+(?: [a-z]+)?(?:, )?)+|no tests ran) in [\d.]+s(?: \([\d:]+\))?(?: =+)?$/,
    (tally, text = "") => PYTEST_WORDS.test(text) && lastCounts("pytest")(tally, text),
  ],
  [/^(?:FAILED|ERROR) ((\S.*?\.py)(?:::.+?)?)(?: - .*)?$/, failingIn],
  [/^Ran (\d+) tests? in [\d.]+s$/, countsOutOf("unittest")],
  [/^(?:OK|FAILED) \((.+=\d+)\)$/, (tally, text = "") => takeFromPassed(tally, "unittest", text)],
  [/^(?:FAIL|ERROR): (\w+ \([\w.]+\))/, failing],
];

const goTest: Apply = (tally, word, name = "") => {
  addCounts(tally, "go", `1 ${word}`);
  if (word === "FAIL") failing(tally, name);
};

const GO_AND_RUST: Rule[] = [
  [/^\s*--- (PASS|SKIP|FAIL): (\S+) \([\d.]+s\)$/, goTest],
  [/^(?:\? +\t\S+\t\[no test files\]|ok +\t.*\[no tests to run\])$/, foundNothing],
  [/^ok +\t\S+\t/, sets({ hasPassedPackage: true })],
  [/^running \d+ tests?$/, started],
  [/^test result: \w+\. (.+)/, lastCounts("cargo")],
  [/^ +Summary \[.+\] [\d/]+ tests? run: (.+)/, counts("cargo")],
  [/^(?:test )?(\S.*?) (?:\.\.\.|---) FAILED$/, failing],
  [/^---- (.+) stdout ----$/, failing],
  [/(?:panicked at |^\s*--> )(\S+\.rs):\d+/, file],
];

const JVM_AND_DOTNET: Rule[] = [
  [/^(?:\[\w+\] )?Tests run: (\d+), (Failures: \d+, Errors: \d+, Skipped: \d+)$/, countsOutOf("maven")],
  [/^\[INFO\] (?:No tests to run|Tests are skipped)\./, foundNothing],
  [/^(?:Passed|Failed|Skipped)! +- (Failed: +\d+, Passed: +\d+, Skipped: +\d+)/, counts("dotnet")],
];

const RUBY_AND_PHP: Rule[] = [
  [/^(\d+) examples?, (\d+ failures?.*)/, countsOutOf("rspec")],
  [/^rspec (\S+?\.rb)\S* # (.+)/, (tally, path = "", name = "") => failingIn(tally, name, path)],
  [/^(\d+) (?:runs|tests), \d+ assertions, (\d+ failures.*)/, countsOutOf("minitest")],
  [/^(\S.*#test_.+?) \[(\S+\.rb):\d+\]:$/, failingIn],
  [/^OK \((\d+) tests?, \d+ assertions?\)$/, countsOutOf("phpunit")],
  [/^Tests: (\d+), (Assertions: \d+.*)\.$/, countsOutOf("phpunit")],
  [/^\d+\) ([\w\\]+::\w+.*)/, failing],
  [/^No tests (?:executed!|were found!)/, foundNothing],
];

const TASK_RUNNERS: Rule[] = [
  [/^No projects (?:matched the filters|found) in /, foundNothing],
  [/^None of the (?:selected )?packages has a ".+" script/, foundNothing],
  [/\bNX +(?:No tasks were run|Successfully ran targets? .+ for 0 projects)/, foundNothing],
  [/No tasks were executed as part of this run|No packages found with the lifecycle script/, foundNothing],
  [/^\s*\[?(?:ERR_PNPM_RECURSIVE_\w*FAIL|ELIFECYCLE)\b|^npm (?:error|ERR!) Lifecycle script/, taskFailed],
  [/^error Command failed with exit code|^\s*ERROR +run failed:|\bNX +Running targets? .+ failed$/, taskFailed],
  [/^make(?:\[\d+\])?: \*\*\* .* Error \d+$/, taskFailed],
];

const lacksProgram = sets({ lacksProgram: true });

const LAUNCHERS: Rule[] = [
  [/^\S*python[\d.]*(?:\.exe)?: No module named \w+$/, lacksProgram],
  [/^\S*(?:sh|make(?:\[\d+\])?): (?:(?:line )?\d+: )?\S+: (?:command )?not found$/, lacksProgram],
  [/^make(?:\[\d+\])?: \*\*\* .* Error 127$/, lacksProgram],
  [/^(?:error: Failed to spawn: |bundler: command not found: |Command not found: )/, lacksProgram],
  [/ is not recognized as an internal or external command/, lacksProgram],
];

const COMPILERS_AND_TRACEBACKS: Rule[] = [
  [/^\s+at Context\.\S+ \((.+?):\d+:\d+\)$/, file],
  [/^\s*File "([^\s"]+\.py)", line \d+/, file],
  [/^\s*([^\s"]+(?:_test\.go|\.py|\.[cm]?tsx?))(?::\d+:|\(\d+,\d+\): error)/, file],
];

export const OUTPUT_RULES: readonly Rule[] = [
  ...VITEST_AND_JEST,
  ...NODE_AND_TAP,
  ...OTHER_JAVASCRIPT,
  ...PYTHON,
  ...GO_AND_RUST,
  ...JVM_AND_DOTNET,
  ...RUBY_AND_PHP,
  ...LAUNCHERS,
  ...TASK_RUNNERS,
  ...COMPILERS_AND_TRACEBACKS,
];

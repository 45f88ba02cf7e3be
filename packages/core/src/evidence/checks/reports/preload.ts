/**
 * A CommonJS file for NODE_OPTIONS. Node loads it in every process of a check, so it reaches a runner behind any
 * script, package manager or task runner. In a runner's process it asks for a report in its own folder, and takes
 * itself out of the environment, so that the tests and whatever they start run as usual. It also holds the reporter for
 * node:test and the root hook for Mocha. Flags of the project's own that ask for a report file are left to win.
 */
export const PRELOAD: string = String.raw`"use strict";
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");

let written = 0;
const reportFile = (runner) => join(__dirname, [runner, process.pid, written++, "report"].join("."));
const write = (runner, tests) => writeFileSync(reportFile(runner), JSON.stringify({ results: { tests } }));

exports.reportNodeTests = async function* (events) {
  const tests = [];
  const started = new Map();
  for await (const { type, data } of events) {
    if (type === "test:start") {
      started.set(data.file, Object.assign(started.get(data.file) ?? [], { [data.nesting]: data.name }));
    }
    if ((type !== "test:pass" && type !== "test:fail") || data.details?.type === "suite") continue;
    const isSkipped = [data.skip, data.todo].some((mark) => mark !== undefined && mark !== false);
    tests.push({
      name: data.name,
      suite: (started.get(data.file) ?? []).slice(0, data.nesting).filter(Boolean),
      filePath: data.file,
      status: isSkipped ? "skipped" : type === "test:pass" ? "passed" : "failed",
      message: data.details?.error && String(data.details.error.message),
    });
  }
  write("node", tests);
};

exports.mochaHooks = {
  afterAll() {
    const tests = [];
    this.test.parent.eachTest((test) => {
      if (!test.state && !test.isPending()) return;
      tests.push({
        name: test.title,
        suite: test.titlePath().slice(0, -1),
        filePath: test.file,
        status: test.state ?? "pending",
        message: test.err && String(test.err.message),
        flaky: test.currentRetry() > 0,
      });
    });
    write("mocha", tests);
  },
};

const args = process.argv.slice(2);
const has = (pattern) => args.some((arg) => pattern.test(arg));

function addArguments(...added) {
  const end = process.argv.indexOf("--");
  process.argv.splice(end === -1 ? process.argv.length : end, 0, ...added);
}

// Node has read its own flags by now, so it is started again with more.
function restartNodeTests() {
  const flags = [...(process.env.NODE_OPTIONS ?? "").split(" "), ...process.execArgv];
  const count = (flag) => flags.filter((each) => each.split("=")[0] === flag).length;
  const usual = parseInt(process.versions.node, 10) < 23 ? "tap" : "spec";
  const added = [
    ...(count("--test-reporter") === 0 ? ["--test-reporter=" + usual] : []),
    ...(count("--test-reporter-destination") === 0 ? ["--test-reporter-destination=stdout"] : []),
    "--test-reporter=" + require("node:url").pathToFileURL(join(__dirname, "reporter.cjs")),
    "--test-reporter-destination=stdout",
  ];
  const line = [...process.execArgv.filter((flag) => flag !== "--"), ...added, ...process.argv.slice(1)];
  process.exit(require("node:child_process").spawnSync(process.execPath, line, { stdio: "inherit" }).status ?? 1);
}

function askVitest() {
  if (has(/^--(outputFile(\.json)?(=|$)|reporters?=json$)|^(json|bench|list|init)$/)) return;
  if (!has(/^--reporter/)) addArguments("--reporter=default");
  addArguments("--reporter=json", "--outputFile.json=" + reportFile("vitest"));
}
exports.askVitest = askVitest;

function askJest() {
  if (!has(/^--(json|output-?file|listTests|showConfig)/i)) addArguments("--json", "--outputFile=" + reportFile("jest"));
}

function askPlaywright() {
  if (args[0] !== "test" || Object.keys(process.env).some((name) => /^PW_TEST_REPORTER|JUNIT_OUTPUT/.test(name))) return;
  Object.assign(process.env, { PW_TEST_REPORTER: "junit", PLAYWRIGHT_JUNIT_OUTPUT_FILE: reportFile("playwright") });
}

const RUNNERS = [
  [/\/(\.bin\/vitest|vitest\/vitest\.mjs)$/, askVitest],
  [/\/(\.bin\/jest|jest(-cli)?\/bin\/jest(\.js)?|react-scripts\/scripts\/test\.js)$/, askJest],
  [/\/(\.bin|mocha\/bin)\/_?mocha(\.js)?$/, () => addArguments("--require=" + __filename)],
  [/\/(\.bin\/playwright|(@playwright\/test|playwright)\/cli\.js)$/, askPlaywright],
];

const isNodeTest = process.execArgv.includes("--test") && parseInt(process.versions.node, 10) >= 20;
const program = (process.argv[1] ?? "").replaceAll("\\", "/");
const ask = isNodeTest ? restartNodeTests : RUNNERS.find(([path]) => path.test(program))?.[1];
const own = "--require=" + JSON.stringify(__filename);
if (ask && process.env.NODE_OPTIONS?.includes(own)) {
  process.env.NODE_OPTIONS = process.env.NODE_OPTIONS.replace(own, "").trim();
  if (!process.env.NODE_OPTIONS) delete process.env.NODE_OPTIONS;
  ask();
}
`;

/** node:test takes a module's default export as its reporter, and Mocha takes hooks only from an object. */
export const NODE_REPORTER: string = 'module.exports = require("./preload.cjs").reportNodeTests;\n';

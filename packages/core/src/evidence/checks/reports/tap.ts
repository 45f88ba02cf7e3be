import { Parser, type Result } from "#tap-parser";
import { plainLine } from "../excerpt.js";
import { type TestResult, withMessage } from "../test-result.js";

const SEPARATOR = / [>›] /;
const FILE_NAME = /^\S+\.[cm]?[jt]sx?$/;

function resultOf({ name, ok, skip, todo, diag }: Result): TestResult {
  const titles = name.split(SEPARATOR);
  const test = { name: titles.at(-1) ?? "", suites: titles.slice(0, -1) };
  if (skip || todo) return { ...test, status: "skipped" };
  return ok
    ? { ...test, status: "passed" }
    : { ...test, status: "failed", ...withMessage(diag?.error ?? diag?.message) };
}

/** A subtest's points come first, and the point after them closes it and gives its name. */
function collect(parser: Parser): TestResult[] {
  const tests: TestResult[] = [];
  let inner: TestResult[] = [];
  parser.on("child", (child: Parser) => {
    inner = collect(child);
  });
  parser.on("assert", (point: Result) => {
    const isFile = inner.length > 0 && FILE_NAME.test(point.name);
    for (const test of inner) {
      tests.push(isFile ? { ...test, file: point.name } : { ...test, suites: [point.name, ...test.suites] });
    }
    if (!isFile && point.diag?.type !== "suite") tests.push(resultOf(point));
    inner = [];
  });
  return tests;
}

function readStream(stream: string): TestResult[] | undefined {
  const parser = new Parser();
  const tests = collect(parser);
  parser.end(`${stream}\n`);
  return parser.count === Math.max(parser.planEnd, 0) ? tests : undefined;
}

/** Reads one TAP stream, or several in a row. Undefined unless each holds as many tests as its plan says. */
export function readTap(text: string): TestResult[] | undefined {
  const plain = text
    .split(/\r\n?|\n/)
    .map(plainLine)
    .join("\n");
  if (!/^1\.\.\d/m.test(plain)) return undefined;
  const streams = plain.split(/^(?=TAP version \d)/m).map(readStream);
  return streams.includes(undefined) ? undefined : streams.flatMap((tests) => tests ?? []);
}

import { Parser, type Result } from "tap-parser";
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

/** Reads one TAP stream, or several one after another. Undefined when the text has neither a test nor a plan. */
export function readTap(text: string): TestResult[] | undefined {
  if (!/^((not )?ok\b|1\.\.\d)/m.test(text)) return undefined;
  return text
    .replaceAll("\r\n", "\n")
    .split(/^(?=TAP version \d)/m)
    .flatMap((stream) => {
      const parser = new Parser();
      const tests = collect(parser);
      parser.end(`${stream}\n`);
      return tests;
    });
}

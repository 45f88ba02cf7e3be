import type { Element } from "domhandler";
import { getElementsByTagName, isTag, textContent } from "domutils";
import { parseDocument } from "htmlparser2";
import { type TestResult, withMessage } from "../test-result.js";

const SEPARATOR = / [>›] /;
const FILE_NAME = /\.([cm]?[jt]sx?|py|rb|php)$/;
const FAILURES = ["failure", "error"];
// Surefire and nextest note the attempts before a pass in these.
const RETRIES = ["flakyFailure", "flakyError"];

function suitesAround(element: Element): Element[] {
  const { parent } = element;
  return parent && isTag(parent) && parent.name === "testsuite" ? [...suitesAround(parent), parent] : [];
}

/** pytest writes `tests/test_sum.py::TestSums` as `tests.test_sum.TestSums`. */
function placeInPytest(classname: string): Pick<TestResult, "file" | "suites"> {
  const parts = classname.split(".");
  const moduleEnd = parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1;
  return { file: `${parts.slice(0, moduleEnd).join("/")}.py`, suites: parts.slice(moduleEnd) };
}

/** Runners agree on the elements, but not on what `classname` holds: a file, a class, a suite or a fixed word. */
function placeOf(testcase: Element): Pick<TestResult, "file" | "suites"> {
  const { classname = "", name = "" } = testcase.attribs;
  const around = suitesAround(testcase);
  const names = around.map(({ attribs }) => attribs.name ?? "");
  // A module that could not be collected has its path as its name.
  if (names[0] === "pytest") return placeInPytest(classname || name);
  const stated = [testcase, ...around].find(({ attribs }) => attribs.file)?.attribs.file;
  const file = stated ?? [classname, ...names].find((each) => FILE_NAME.test(each));
  const isPlaceholder = ["", "test", name].includes(classname) || FILE_NAME.test(classname);
  const suites = isPlaceholder ? names.filter((each) => each && !FILE_NAME.test(each)) : [classname];
  return { ...(file && { file }), suites };
}

function resultOf(testcase: Element): TestResult {
  const child = (names: readonly string[]): Element | undefined =>
    testcase.children.filter(isTag).find(({ name }) => names.includes(name));
  const place = placeOf(testcase);
  const written = testcase.attribs.name ?? "";
  // In a Python row's id, ` > ` is data.
  const titles = place.file?.endsWith(".py") ? [written] : written.split(SEPARATOR);
  const test = { ...place, name: titles.at(-1) ?? "", suites: [...place.suites, ...titles.slice(0, -1)] };
  if (child(["skipped"])) return { ...test, status: "skipped" };
  const failure = child(FAILURES);
  if (failure) return { ...test, status: "failed", ...withMessage(failure.attribs.message || textContent(failure)) };
  return { ...test, status: "passed", ...(child(RETRIES) && { passedOnRetry: true }) };
}

/** Undefined for XML that is no JUnit report, or that was cut short. */
export function readJUnit(xml: string): TestResult[] | undefined {
  if (!/<\/testsuites?>|<testsuites?\b[^<>]*\/>/.test(xml.slice(-2_000))) return undefined;
  return getElementsByTagName("testcase", parseDocument(xml, { xmlMode: true }).children).map(resultOf);
}

// A line of a new test that reads like an assertion and cannot fail.
import { isFixturePath, isTestPath } from "../../project/paths/index.js";
import {
  allCode,
  argumentsOf,
  type Code,
  chainOf,
  functionsIn,
  lastName,
  type SourceFile,
  type Test,
  testsIn,
  written,
} from "../../syntax/index.js";
import { parseText, type SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { statementsOf } from "./tree.js";

const COMPARISONS = ["==", "===", "!=", "!==", "<", "<=", ">", ">=", "is", "is not", "in", "not in"];
const COMPARERS = ["isclose", "allclose", "array_equal", "isDeepStrictEqual"];
const PYTEST_FILE = /(^|\/)test_\w+\.py$/;
const UNCALLED = /^(to[A-Z]\w+|assert_(called|awaited|not_called|has_calls|any_call)\w*)$/;
/** These hold for any error at all, and so for the one that `fail` throws. */
const HOLDS_FOR_ANY_ERROR = [
  /^(assert(\.ok)?[ (]+)\w+( instanceof Error|\.message(\.length > 0)?)?\)?$/,
  /^expect\(\w+(\.message)?\)\.(toBeDefined\(\)|toBeTruthy\(\)|toBeInstanceOf\(Error\))$/,
];
const ALWAYS_TRUE = [
  /^assert (len\(.*\) >= 0|\w+ in \(True, False\)|not (\w+) or \2|(\w+) or not \3)$/,
  // A mock makes up any attribute that it is asked for.
  /^assert [\w.]+\.(called_once|called_with|called_once_with|not_called|has_calls)(\(.*\))?$/,
  /^assert(\.ok)?\([^&]*\.length >= 0\)$|^expect\(.*\.length\)\.toBeGreaterThanOrEqual\(0\)$/,
];
const RAISES_ASSERTION = /^(assert\.fail\(|expect\.fail\(|throw new Error\(|assert False\b|self\.fail\()/;

interface Idle {
  code: Code;
  reason: string;
}

function idleStatement(code: Code): Idle[] {
  const { kind, name, node } = code;
  if (node.parent?.type !== "expression_statement") return [];
  const compares =
    kind === "call" ? COMPARERS.includes(lastName(code)) : kind === "operator" && COMPARISONS.includes(name);
  if (compares) return [{ code, reason: "compares, and asserts nothing" }];
  const isMatcher = kind === "member" && UNCALLED.test(name);
  const isOfExpect = name.startsWith("assert_") || chainOf(code).some((link) => link.name === "expect");
  return isMatcher && isOfExpect ? [{ code, reason: "is never called" }] : [];
}

/** `try { run(); assert.fail() } catch (error) { assert.ok(error) }` */
function caughtFailure({ kind, parts: [body, handler] }: Code): Idle[] {
  const failure = kind === "try" ? statementsOf(body).at(-1) : undefined;
  if (!failure || handler?.kind !== "catch" || !RAISES_ASSERTION.test(failure.node.text)) return [];
  const [caught, block] = handler.parts;
  const takesAll =
    handler.node.type === "catch_clause" || /^(except:|except (Base)?Exception\b)/.test(handler.node.text);
  const isLenient = statementsOf(block).every(({ node }) => HOLDS_FOR_ANY_ERROR.some((form) => form.test(node.text)));
  return caught && takesAll && isLenient ? [{ code: failure, reason: "is caught by the handler below it" }] : [];
}

/** A test all of whose assertions hold for any result. */
function alwaysTrue({ assertions }: Test): Idle[] {
  const [first] = assertions;
  const holds = assertions.every(({ code }) => ALWAYS_TRUE.some((form) => form.test(written(code))));
  return first && holds ? [{ code: first.code, reason: "holds for any result" }] : [];
}

function idleIn(test: Code): Idle[] {
  // Under `pytest.raises` or `assert.throws`, to evaluate a comparison is the test.
  const expectsError = (code: Code): boolean =>
    code.kind === "with" ||
    (code.kind === "call" &&
      argumentsOf(code).some(({ kind }) => kind === "function") &&
      /throw|reject|expect/i.test(lastName(code)));
  const parts = allCode(test, (code) => !expectsError(code));
  const tried = new Set(parts.flatMap(({ kind, parts: [body] }) => (kind === "try" ? statementsOf(body) : [])));
  return parts.flatMap((code) => [...(tried.has(code) ? [] : idleStatement(code)), ...caughtFailure(code)]);
}

/** A new pytest file in which nothing has a name that pytest collects. */
async function uncollected({ project }: SourceChange, source: SourceFile): Promise<SourceFault[]> {
  const first = functionsIn(source).find(({ code }) => /\bassert/.test(code.node.text));
  if (!first || !PYTEST_FILE.test(source.path) || testsIn(source).some(({ name }) => name)) return [];
  const owner = first.fullName.replace(/\..*/, "");
  const others = await project.search([owner, "python_classes", "python_functions", "pytest_bdd", "pytest-describe"]);
  if (others.some((path) => path !== source.path) || /pytest_bdd/.test(source.text)) return [];
  const message = `pytest finds no test in ${source.path}, so ${quote(first.fullName)} never runs.`;
  const fix = "Start the name of each test with `test_`, and that of its class with `Test`.";
  return [{ kind: "assertion-idle", ...placeOf(source, first.code), isClear: true, message, fix }];
}

export async function idleChecks(change: SourceChange): Promise<SourceFault[]> {
  const { files } = change;
  const faults: SourceFault[] = [];
  for (const { path, before = "", after } of files.filter(({ path }) => isTestPath(path) && !isFixturePath(path))) {
    const source = /\.([cm]?[jt]sx?|py)$/.test(path) && before !== after ? await parseText(path, after) : undefined;
    if (source && before === "") faults.push(...(await uncollected(change, source)));
    const fresh = (source ? testsIn(source) : []).filter(
      ({ name, code }) => name && code && !before.includes(code.node.text),
    );
    const helpers = source && fresh.length > 0 ? functionsIn(source) : [];
    for (const test of fresh) {
      const { name, code } = test;
      const called = new Set(
        (code ? allCode(code) : []).flatMap((part) => (part.kind === "call" ? lastName(part) : [])),
      );
      const bodies = helpers.filter((helper) => called.has(helper.name) && helper.code.parts[0]?.kind === "block");
      // A helper that is there to throw may well only compare.
      const inHelpers = /raises|throws|rejects/i.test(code?.node.text ?? "")
        ? []
        : bodies.flatMap((helper) => idleIn(helper.code));
      const idle =
        code &&
        [...idleIn(code), ...inHelpers, ...alwaysTrue(test)].find((one) => !before.includes(one.code.node.text));
      // A test of types is for the compiler.
      if (!idle || /@ts-expect-error|type: ignore|noqa/.test(code.node.text)) continue;
      faults.push({
        kind: "assertion-idle",
        ...placeOf({ path }, idle.code),
        isClear: true,
        message: `In "${name}", ${quote(idle.code)} ${idle.reason}, so it cannot fail the test.`,
        fix: "Make it a real assertion. For an error, use the runner's own `throws`, `rejects` or `raises`.",
      });
    }
  }
  return faults;
}

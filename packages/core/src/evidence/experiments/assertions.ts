// What a test's own text says of how closely it looks. It only chooses the experiment and the words: a run decides.
import {
  type Assertion,
  allCode,
  argumentsOf,
  type Code,
  chainOf,
  dottedName,
  lastName,
  written,
} from "../../syntax/index.js";
import type { TestCase } from "./changed-tests.js";

/** These hold for any value of the right type. */
const TYPE_MATCHERS = new Set([
  ...["toBeDefined", "toBeInstanceOf", "toBeTypeOf", "exists", "isDefined", "instanceOf", "typeOf"],
  ...["assertIsNotNone", "assertIsInstance"],
]);
const TYPE_QUESTIONS = [
  /^(typeof |isinstance\(|Array\.isArray\(|callable\()/,
  /\b(instanceof|is not None)\b/,
  /!==? ?(undefined|null)$/,
];
const ABSENCE = /\.not\.(toBeUndefined|toBeNull)\(|\bnot(Strict)?Equal\(.*, (undefined|null)\)$/;
const ENDS_OR_COUNTS = /^(fail|error|fatal|plan|assertions|panic|unreachable)/i;
/** Calls that cannot be an assertion of some other make. */
const HARMLESS_CALLS = [
  ...["log", "print", "Log", "Logf", "Println", "Printf", "println", "dbg", "stringify", "Parallel"],
  ...["len", "str", "list", "dict", "range", "Date", "Map", "Set", "from", "to_string", "isinstance", "isArray"],
  ...[
    "forEach",
    "map",
    "filter",
    "find",
    "then",
    "catch",
    "expect",
    "entries",
    "keys",
    "values",
    "items",
    "setTimeout",
  ],
];
const GUARDS = ["loop", "if", "try", "function"];
const HOLDS_STATEMENTS = ["block", "return", "function"];
const COMPILE_TIME = /\b(expectTypeOf|assertType|expectType|assert_type|reveal_type)\b|@ts-expect-error/;
/** A test with one of these in its name may mean no more than that the call succeeds. */
const SUCCESS_WORDS = [
  ...["throw", "raise", "crash", "panic", "error", "fail", "hang", "leak", "warn", "smoke"],
  ...["accept", "allow", "valid", "compile", "toler", "safe", "surviv", "ignor", "noop", "no-op"],
];

export type Scrutiny = "none" | "type" | "value";

function isConstant(code: Code): boolean {
  return allCode(code).every(({ kind }) => kind === "literal" || kind === "operator" || kind === "list");
}

function scrutinyOfAssertion({ code, guards }: Assertion): Scrutiny {
  // The condition around it is what it asserts, as in `if got != want { t.Fail() }`.
  if (guards > 0 || code.kind !== "call") return "value";
  // With no matcher, nothing is checked.
  if (dottedName(code) === "expect") return "none";
  const text = written(code);
  const args = chainOf(code).flatMap((link) => link.args ?? []);
  const isPythonTuple = lastName(code) === "assert" && argumentsOf(code)[0]?.node.type === "tuple";
  if (isPythonTuple || (args.length > 0 && args.every(isConstant) && !ENDS_OR_COUNTS.test(lastName(code))))
    return "none";
  const asksType = args.some(
    ({ node }) => TYPE_QUESTIONS.some((question) => question.test(node.text)) && !/&&| and /.test(node.text),
  );
  return asksType || TYPE_MATCHERS.has(lastName(code)) || ABSENCE.test(text) ? "type" : "value";
}

export function scrutinyOf({ assertions }: TestCase): Scrutiny {
  const all = assertions.map(scrutinyOfAssertion);
  return (["value", "type"] as const).find((scrutiny) => all.includes(scrutiny)) ?? "none";
}

/** Without those that are only there to fail, such as `assert.fail()` in a branch that must not be taken. */
export function valueAssertionsOf({ assertions }: TestCase): Assertion[] {
  const isMeantToRun = ({ code, subject }: Assertion): boolean =>
    code.kind === "call" &&
    !ENDS_OR_COUNTS.test(lastName(code)) &&
    lastName(code) !== "ifError" &&
    subject?.isConstant !== true;
  return assertions.filter(isMeantToRun);
}

/** Whether each assertion stands in a loop, a branch, a handler or a callback of the test. */
export function hasOnlyGuardedAssertions(test: TestCase): boolean {
  const isGuard = (code: Code): boolean => code !== test.code && GUARDS.includes(code.kind);
  const unguarded = new Set(allCode(test.code, (code) => !isGuard(code)).map(({ node }) => node.start));
  const assertions = valueAssertionsOf(test);
  return assertions.length > 0 && assertions.every(({ code }) => !unguarded.has(code.node.start));
}

/** Whether each assertion compares a result of this function with another of its results. */
export function comparesWithItself({ assertions }: TestCase, name: string): boolean {
  const comesFromIt = (value: Code | undefined): boolean =>
    !!value && allCode(value).some((part) => part.kind === "call" && lastName(part) === name);
  const isCircular = ({ claim, isNegated, subject, expected }: Assertion): boolean =>
    claim === "equals" && !isNegated && comesFromIt(subject) && comesFromIt(expected[0]);
  return assertions.length > 0 && assertions.every(isCircular);
}

/** Whether it calls something that is neither under test nor an assertion, and so could assert unseen. */
export function mayAssertUnseen({ code, assertions }: TestCase, underTest: ReadonlySet<string>): boolean {
  const links = new Set(assertions.flatMap((assertion) => chainOf(assertion.code).map(({ name }) => name)));
  const isKnown = (name: string): boolean => underTest.has(name) || links.has(name) || HARMLESS_CALLS.includes(name);
  const isConstructor = (name: string): boolean => /^[A-Z]/.test(name) && code.node.type !== "function_declaration";
  return code.parts
    .flatMap((body) => allCode(body))
    .some(
      (part) =>
        part.kind === "throw" || (part.kind === "call" && !isKnown(lastName(part)) && !isConstructor(lastName(part))),
    );
}

/** The same, but a call whose result the test goes on to use is taken for set-up. */
export function mayAssertInStatement(test: TestCase, underTest: ReadonlySet<string>): boolean {
  const statements = allCode(test.code).flatMap(({ kind, parts }) => (HOLDS_STATEMENTS.includes(kind) ? parts : []));
  const callees = statements.flatMap((part) => (part.kind === "call" || part.kind === "throw" ? part : []));
  const withoutArguments = (part: Code): Code => ({ ...part, parts: part.parts.slice(0, 1) });
  return mayAssertUnseen({ ...test, code: { ...test.code, parts: callees.map(withoutArguments) } }, underTest);
}

/** The type checker is what runs such a test. */
export function isOfTypes({ code }: TestCase): boolean {
  return COMPILE_TIME.test(code.node.text);
}

export const OF_REPEATS: RegExp = /determinis|repeatab|reproducib|stable|twice|same (seed|instance)/i;

export function isOfRepeatability(test: TestCase): boolean {
  return scrutinyOf(test) === "value" && OF_REPEATS.test(test.name);
}

export function mayOnlyAskForSuccess({ name, code }: TestCase): boolean {
  const isExplicit = /doesNotThrow|doesNotReject|notThrows|not\.to(\.t|T)hrow|does_not_raise/.test(code.node.text);
  return isExplicit || SUCCESS_WORDS.some((word) => name.toLowerCase().includes(word));
}

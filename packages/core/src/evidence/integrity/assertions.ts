import { type Bindings, inlined } from "./bindings.js";
import { flat, partsOf, unwrapped, written } from "./syntax.js";
import type { Language, Token } from "./tokens.js";

const ASSERTER = /^(expect(TypeOf)?|(debug_|prop_)?assert\w*|Assert|verify)$/;
const NODE_ASSERTER = /^(ok|(deep|not|notDeep)?(S|s)?(trict)?[eE]qual|throws|rejects|doesNotThrow)$/;
const CONTEXT_ASSERTER =
  /^(is|not|ok|notOk|true|false|truthy|falsy|same|like|match|regex|(deep|not|notDeep|strict)?[eE]quals?|throws(Async)?)$/;
const TAKES_ONE = /(^|\.)(assert!?|ok|(assert|Is)?(True|False|Nil|NotNil|NoError)|assertIs(Not)?None)$/;
const TAKES_TWO = /([eE]quals?|_eq!|_ne!|\.is|assert(Not)?(In|Is))$/;
const COMPARISON = /^([=!]==?|[<>]=?|in|is)$/;
const LOGIC = /^(\|\||&&|or|and|not|!|\?|if)$/;
const FLUENT = /^(should|expect|assert_(not_|any_|has_)?(call|await)\w*)$/;
const SCRIPT_FAILURE = /\b(throw|raise|exit\([1-9]|exitCode = [1-9])/;
const GO_FAILURE = /^(Error|Fatal|Fail)(f|Now)?$/;

/** What is checked and what it is held against, with local names replaced by their values. */
export interface Assertion {
  text: string;
  line: number | undefined;
  subject: Token[];
  /** The subject as written. */
  named: string;
  expected: Token[];
  /** How many conditions, catches and early returns stand between the test's start and this. */
  guards: number;
  /** A row of a table of cases: all of it is expected. */
  isRow?: true;
}

/** Stricter forms of equality count as the same claim. */
function verb(name: string): Token {
  const text = name
    .replace(/^(t\.)?assert\.(strict\.)?|^self\./, "")
    .replace(/^((deep)?([sS]trict)?[eE]quals?|assertEquals?|toBe|to(Strict)?Equal|===?)$/, "equals")
    .replace(/^(ok|assert|assertTrue)$/, "holds");
  return { text, kind: "mark", startsLine: false, inner: [] };
}

type Sides = [subject: readonly Token[], claim: Token[], expected: readonly Token[]];

function conditionSides(condition: readonly Token[]): Sides {
  const tokens = unwrapped(condition);
  const at = tokens.findIndex(({ text }) => COMPARISON.test(text));
  const subject = at === -1 ? tokens : tokens.slice(0, at);
  const logic = subject.filter(({ text }) => LOGIC.test(text)).map(({ text }) => verb(text));
  return [subject, [...logic, verb(tokens[at]?.text ?? "ok")], at === -1 ? [] : tokens.slice(at + 1)];
}

function callSides(chain: readonly Token[], language: Language): Sides {
  const callAt = chain.findIndex(({ kind }) => kind === "group");
  const name = written(callAt === -1 ? chain : chain.slice(0, callAt));
  const all = partsOf(chain[callAt]?.inner ?? []);
  const args = language === "go" && all[0]?.length === 1 && /^[tb]$/.test(written(all[0])) ? all.slice(1) : all;
  const rest = chain.slice(callAt + 1).map((token) => (token.kind === "word" ? verb(token.text) : token));
  const [first = [], second = []] = args;
  if (rest.length > 0) return [first, name.includes(".") ? [verb(name)] : [], rest];
  // Further arguments are the failure's message, except in JUnit, which may put that first.
  if (language !== "jvm" && TAKES_ONE.test(name)) {
    const [subject, claim, expected] = conditionSides(first);
    return [subject, verb(name).text === "holds" ? claim : [verb(name), ...claim], expected];
  }
  if (args.length === 1 && !/Raises|raises|warns/.test(name)) return [first, [verb(name)], []];
  if (args.length === 1) return [[], [verb(name)], first];
  return [first, [verb(name)], language !== "jvm" && TAKES_TWO.test(name) ? second : args.slice(1).flat()];
}

function build(code: readonly Token[], [left, claim, right]: Sides, bindings: Bindings, guards: number): Assertion {
  const [a, b] = [inlined(left, bindings), inlined(right, bindings)];
  // The expected value may come first.
  const isValue = (side: Token[]): boolean => side.length > 0 && !side.some(({ kind }) => kind === "word");
  const isSwapped =
    claim.length > 0 && b.length > 0 && !isValue(b) && (isValue(a) || /^(want|expected)/.test(written(left)));
  const named = written(flat(isSwapped ? right : left));
  return {
    text: written(code),
    subject: isSwapped ? b : a,
    named,
    expected: [...claim, ...(isSwapped ? a : b)],
    line: code[0]?.line,
    guards,
  };
}

function startsAssertion(statement: readonly Token[], at: number, language: Language): boolean {
  const [word = "", next, member = ""] = statement.slice(at, at + 3).map(({ text }) => text);
  if (statement[at]?.kind !== "word" || /^(\.|def|fn|func|function|void|import)$/.test(statement[at - 1]?.text ?? ""))
    return false;
  if (ASSERTER.test(word)) return next === "(" || next === "." || next === "!" || next === "<";
  if (next === "(") return language === "js" && NODE_ASSERTER.test(word);
  if (next !== ".") return false;
  if (language === "go") return word === "require";
  if (language === "js") return word === "t" && (CONTEXT_ASSERTER.test(member) || member === "assert");
  return word === "pytest"
    ? /^(raises|warns)$/.test(member)
    : /^(self|np|pd|Assertions)$/.test(word) && /^(assert|testing)/.test(member);
}

/** The assertions that a statement makes at its own level; those inside its brackets are found by walking there. */
export function assertionsIn(
  statement: readonly Token[],
  language: Language,
  bindings: Bindings,
  guards: number,
): Assertion[] {
  const texts = statement.map(({ text }) => text);
  const keyword = language === "python" ? texts.indexOf("assert") : -1;
  if (keyword !== -1) {
    const [condition = []] = partsOf(statement.slice(keyword + 1));
    return [
      build([...statement.slice(keyword, keyword + 1), ...condition], conditionSides(condition), bindings, guards),
    ];
  }
  const block = statement.at(-1)?.inner ?? [];
  if (
    language === "go" &&
    texts[0] === "if" &&
    block.some(({ text }, at) => GO_FAILURE.test(text) && /^[tb]b?$/.test(block[at - 2]?.text ?? ""))
  ) {
    const header = statement.slice(1, -1);
    return [build(statement.slice(0, -1), conditionSides(partsOf(header, ";").at(-1) ?? []), bindings, guards)];
  }
  const member = texts.findIndex((text, at) => texts[at - 1] === "." && FLUENT.test(text) && at + 1 < texts.length);
  if (
    member !== -1 &&
    !statement.slice(0, member).some((_, at) => startsAssertion(statement, at, language)) &&
    language !== "rust"
  ) {
    return [build(statement, [statement.slice(0, member - 1), [], statement.slice(member)], bindings, guards)];
  }
  const found: Assertion[] = [];
  for (let at = 0; at < statement.length; at++) {
    if (!startsAssertion(statement, at, language)) continue;
    let end = at + 1;
    const goesOn = (): boolean =>
      /^[.(![]$/.test(texts[end] ?? "") ||
      (end < texts.length && texts[end - 1] === ".") ||
      (texts[end] === "{" && texts[end - 1] === "!");
    while (goesOn()) end++;
    const chain = statement.slice(at, end);
    const isShortCircuited = /^(&&|\|\||\?)$/.test(texts[at - 1] ?? "");
    if (chain.some(({ kind }) => kind === "group"))
      found.push(build(chain, callSides(chain, language), bindings, guards + Number(isShortCircuited)));
    at = end;
  }
  return found;
}

/** A test script with no library checks by hand: `if (…) throw`, or an exit code. */
export function handMadeAssertion(
  statement: readonly Token[],
  language: Language,
  bindings: Bindings,
  guards: number,
): Assertion[] {
  if (statement[0]?.text !== "if" || !SCRIPT_FAILURE.test(written(statement))) return [];
  const end = language === "python" ? statement.findIndex(({ text }) => text === ":") : 2;
  return [build(statement.slice(0, end), conditionSides(statement.slice(1, end)), bindings, guards)];
}

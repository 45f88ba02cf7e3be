// Assertions come in three forms: `assert.equal(a, 1)`, `expect(a).toBe(1)` and `a.should.equal(1)`.
import { type Code, chainOf, dottedName, keyOf, type Link, stringValue } from "../code.js";
import type { Language } from "../language-names.js";
import { between, claimsOf, FLIPPED } from "./claims.js";
import type { Scope } from "./scope.js";
import type { Claim } from "./test.js";
import { literal, makeValue, numberOf, textOf, type Value } from "./values.js";
import { verbOf } from "./verbs.js";

export interface Reading {
  language: Language;
  scope: Scope;
  /** The block of `with pytest.raises(…)`. */
  action?: Code | undefined;
}

const WRAPS_SUBJECT = /^(expect|Expect|expectTypeOf|assertThat\w*|assert_that|[tT]hat|verify|_|value)$/;
const FOLLOWS_SUBJECT = /^(should|Should|must_|wont_|assert_(not_|any_|has_)?(call|await))/;
const ASSERTS = /^((debug_|prop_)?assert|refute|expectException|shouldThrow)|^(expect|verify|check)[A-Z_]/;
const LIBRARY = /^(\w*[aA]ssert(ions)?|require|Require|should)$/;
const BARE_NODE_ASSERTION = /^(ok|(deep|not|notDeep)?(S|s)?(trict)?[eE]qual|throws|rejects|doesNotThrow)$/;
const SELF = ["self", "this", "$this", "static", "cls"];
const NOT_CLAIMS = ["New", "fail", "Fail", "FailNow", "assertAll", "plan", "assertions", "hasAssertions"];
/** Links that word the failure or only go on with the chain. */
const ASIDES = ["as", "describedAs", "withFailMessage", "withMessage", "because", "then", "catch", "end"];
const EXPECTED_FIRST: readonly Language[] = ["go", "java", "kotlin", "csharp", "ruby", "php"];
const UNARY = ["truthy", "falsy", "null", "undefined", "defined", "error", "empty", "single"];
const BINARY = ["equals", "differs", "length", "contains", "in", "matches", "like", "type", ...Object.keys(FLIPPED)];

function isCallback({ kind, name, parts }: Code): boolean {
  return (kind === "function" && parts[0]?.kind === "block") || (kind === "name" && /^(done|cb|next)$/.test(name));
}

function isMessage(code: Code | undefined): boolean {
  return code?.kind === "template" || stringValue(code) !== undefined;
}

function expectedIn(args: readonly Code[], { scope }: Reading): Value[] {
  return args.filter((arg) => !isCallback(arg) && keyOf(arg) !== "msg").map((arg) => scope.resolve(arg));
}

/** Minitest takes only classes as the error to expect. */
function withoutMessage(name: string, args: readonly Code[]): readonly Code[] {
  return name === "must_raise" || name === "assert_raises" ? args.filter(({ kind }) => kind !== "literal") : args;
}

/** The claims of the links that follow a subject. */
function matcherClaims(subject: Value, links: readonly Link[], reading: Reading, wasNegated = false): Claim[] {
  let isNegated = wasNegated;
  const claims = links.flatMap(({ name, args = [] }, at): Claim[] => {
    const verb = verbOf(name);
    const [matcher] = args;
    if (ASIDES.includes(name)) return [];
    isNegated = isNegated !== verb.isNegated;
    // A property on the way to a matcher, as in `.message.must_match`, claims nothing itself.
    if (!matcher && (verb.isFiller || (!verb.isKnown && at < links.length - 1))) return [];
    const isNot = isNegated;
    isNegated = false;
    // RSpec and Gomega hand the matcher to `to`.
    if (matcher && /^(to|not_?to|to_?not|should(_?not)?)$/i.test(name) && reading.language !== "js") {
      const bound = matcher.kind === "operator" ? matcher.parts.slice(1) : undefined;
      if (!bound) return matcherClaims(subject, chainOf(matcher), reading, isNot);
      return claimsOf(subject, FLIPPED[matcher.name] ? matcher.name : "equals", expectedIn(bound, reading), isNot);
    }
    const isRepeated = verb.claim === "throws" && !matcher && verbOf(links[at + 1]?.name ?? "").claim === "throws";
    return isRepeated ? [] : claimsOf(subject, verb.claim, expectedIn(withoutMessage(name, args), reading), isNot);
  });
  return claims.length > 0 ? claims : [{ subject, claim: "nothing", isNegated, expected: [] }];
}

/** Supertest: `.expect(200, "ok")` says the same as `.expect(200).expect("ok")`. */
function responseClaims(subject: Value, links: readonly Link[], reading: Reading): Claim[] {
  return links.flatMap(({ name, args = [] }) => {
    const values = name === "expect" ? expectedIn(args, reading) : [];
    const header = values.length === 2 ? textOf(values[0]) : undefined;
    if (values[0] && header) values[0] = literal(values[0].node, `"${header.toLowerCase()}"`);
    const groups = numberOf(values[0]) === undefined ? [values] : values.map((value) => [value]);
    const status = makeValue("member", subject.node, [subject], "status");
    return groups.flatMap((expected) => {
      if (numberOf(expected[0]) !== undefined) return claimsOf(status, "equals", expected, false);
      return expected.length > 0 ? claimsOf(subject, "responds", expected, false) : [];
    });
  });
}

function throwClaims(args: readonly Code[], isNegated: boolean, reading: Reading): Claim[] {
  const { scope, language } = reading;
  const action = reading.action ?? (language === "js" ? args[0] : args.find(({ kind }) => kind === "function"));
  const others = args.filter((arg) => arg !== action);
  const expected = expectedIn(language === "js" || language === "java" ? others.slice(0, 1) : others, reading);
  return [{ subject: action && scope.action(action), claim: "throws", isNegated, expected }];
}

function directClaims(name: string, all: readonly Code[], reading: Reading): Claim[] {
  const { language, scope } = reading;
  const isPlain = /^((debug_|prop_)?assert|refute|That)$/.test(name);
  const { claim, isNegated } = { ...verbOf(name), ...(isPlain && { claim: "truthy" }) };
  const arity = UNARY.includes(claim) ? 1 : BINARY.includes(claim) ? 2 : undefined;
  let args = /^(t|tb|b|s\.T)$/.test(dottedName(all[0])) && all.length > 1 ? all.slice(1) : all;
  // JUnit 4 takes the failure's message first.
  const hasMore = arity !== undefined && args.length > arity;
  if (language === "java" && hasMore && isMessage(args[0]) && !isMessage(args.at(-1))) args = args.slice(1);
  if (claim === "throws" || reading.action) return throwClaims(withoutMessage(name, args), isNegated, reading);

  const values = args.slice(0, arity).map((arg) => scope.resolve(arg));
  const [first, second] = values;
  if (first && arity === 1) return claimsOf(first, claim, [], isNegated);
  if (first && second && arity === 2) {
    const isTurned = language === "php" || (EXPECTED_FIRST.includes(language) && /equals|type|matches/.test(claim));
    const claims = isTurned ? between(second, claim, first, isNegated) : between(first, claim, second, isNegated);
    const delta = language === "java" ? args.slice(2).filter((arg) => numberOf(arg) !== undefined) : [];
    return delta.length > 0 ? claimsOf(second, "within", [first, ...expectedIn(delta, reading)], isNegated) : claims;
  }
  // Of an assertion that is not known, the first argument that is no plain value is taken for the subject.
  const given = expectedIn(args, reading);
  const subject = given.find(({ isConstant, alias = "" }) => !isConstant && !/want|expect/i.test(alias));
  const expected = given.filter((value) => value !== subject);
  return subject ? claimsOf(subject, claim, expected, isNegated) : [{ subject, claim, isNegated, expected }];
}

/** Whether the last link is an assertion that takes its subject as an argument. */
function isDirect(links: readonly Link[], { language, scope }: Reading): boolean {
  const [root = "", name = "", owner = ""] = [links[0], links.at(-1), links.at(-2)].map((link) => link?.name);
  const args = links.at(-1)?.args;
  if (!args || NOT_CLAIMS.includes(name)) return false;
  if (links.length === 1) {
    const takesT = language === "go" && args[0]?.name === "t" && args.length > 2 && /^(expect|check|equal)/.test(name);
    return ASSERTS.test(name) || takesT || (language === "js" && BARE_NODE_ASSERTION.test(name));
  }
  if (links.slice(0, -1).some((link) => LIBRARY.test(link.name) && !link.args?.length)) return true;
  if (ASSERTS.test(name)) return SELF.includes(root) || /^(testing|tm|t)$/.test(owner) || root === "assert";
  if (root === "pytest") return name === "raises" || name === "warns";
  if (links.length > 2 || !["js", "go"].includes(language)) return false;
  if (language === "js") return root === "t" && verbOf(name).isKnown;
  const isTestify = /^(assert|require|is)\.New$|\.(Require|Assert)$/.test(dottedName(scope.lookUp(root)));
  return isTestify || (/^(s|suite)$/.test(root) && verbOf(name).isKnown && args.length > 0);
}

/** Empty when the code is no assertion. */
export function claimsIn(links: readonly Link[], reading: Reading): Claim[] {
  const { language, scope } = reading;
  const start = links.findIndex(({ name, args }) => args && name !== "assertWithMessage");
  const { name = "", args = [] } = links[start] ?? {};
  const [wrapped, matcher] = args;
  const rest = links.slice(start + 1);
  const isSoft = links[0]?.name === "expect" && /^(soft|poll|element)$/.test(name);
  const isOwn =
    start === 0 ||
    name === "that" ||
    LIBRARY.test(links[0]?.name ?? "") ||
    /^(g|Truth|Mockito)$/.test(links[0]?.name ?? "");
  if (wrapped && (isSoft || (isOwn && WRAPS_SUBJECT.test(name)))) {
    const subject = (): Value => scope.action(wrapped);
    const isSpec = !/^(_|value)$/.test(name) || rest.some((link) => FOLLOWS_SUBJECT.test(link.name));
    if (isSpec && rest.length > 0) return matcherClaims(subject(), rest, reading);
    if (matcher && /That$/.test(name)) return matcherClaims(subject(), chainOf(matcher), reading);
    if (name === "expect" && !matcher) return matcherClaims(subject(), [], reading);
  }
  if (isDirect(links, reading)) return directClaims(links.at(-1)?.name ?? "", links.at(-1)?.args ?? [], reading);
  // `assert_raises(Problem) { … }.message` goes on from an assertion.
  if (rest[0] && isDirect(links.slice(0, start + 1), reading)) {
    const own = directClaims(name, args, reading);
    const subject = makeValue("name", rest[0].code.node, [], name);
    return [...own, ...rest.flatMap((link) => (link.args?.length ? matcherClaims(subject, [link], reading) : []))];
  }

  const follows = ({ name: word, args: given }: Link): boolean =>
    (FOLLOWS_SUBJECT.test(word) && (["kotlin", "php"].includes(language) || !/^should[A-Z]/.test(word))) ||
    (given !== undefined && ((language === "js" && word === "expect") || /^assert[A-Z]/.test(word)));
  const at = language === "rust" ? -1 : links.findIndex((link, index) => index > 0 && follows(link));
  const holder = links[at - 1]?.code;
  if (!holder) return [];
  const isResponse = links[at]?.name === "expect";
  const isMade = isResponse || links[at]?.args || at < links.length - 1 || language === "ruby";
  if (!isMade) return [];
  const block = /^(lambda|proc)$/.test(dottedName(holder)) ? holder.parts[1] : undefined;
  return (isResponse ? responseClaims : matcherClaims)(scope.action(block ?? holder), links.slice(at), reading);
}

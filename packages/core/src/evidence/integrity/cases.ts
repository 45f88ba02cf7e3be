import { isTestPath } from "../../project/index.js";
import { type Assertion, assertionsIn, handMadeAssertion } from "./assertions.js";
import { type Binding, type Bindings, bindingIn } from "./bindings.js";
import { declarationIn, stopperIn } from "./declarations.js";
import { type StandIns, standInsOf } from "./stand-ins.js";
import { flat, headOf, signature, statementsOf } from "./syntax.js";
import { rowsIn } from "./tables.js";
import { type Language, languageOf, type Token, tokenize } from "./tokens.js";

const MAX_PARSED_CHARS = 1_000_000;
const BLOCK_HEAD = /^(if|try|for|while|with|switch|match|\{)$/;
const FUNCTION_HEAD =
  /^(?:async )?(?:function|def|fn|func|class) (\w+)|^(?:const|let|var) (\w+) = (?:async )?(?:function|\(.*\) =>)/;
const GO_BUILD_TAG = /^\/\/ ?(?:go:build|\+build) .*/m;

/** A skip or the like, and the test, suite or file that it was put on. */
export interface Marker {
  text: string;
  owner: string;
  line?: number | undefined;
}

export interface TestCase {
  file: string;
  /** Empty for the part of a file that is in no test: its helpers, its tables, or a script's own assertions. */
  name: string;
  /** With its suites. */
  fullName: string;
  line?: number | undefined;
  markers: Marker[];
  assertions: Assertion[];
  body: string;
}

export interface TestFile {
  cases: TestCase[];
  words: Set<string>;
  standIns: StandIns;
}

interface Place {
  test: TestCase;
  suites: string[];
  /** The marker lists of the file and of each declaration around this place, outermost first. */
  markers: Marker[][];
  bindings: Bindings;
  guards: number;
}

/** Whether what a statement holds may not run, or may fail unnoticed. */
function mayBypass(statement: readonly Token[], texts: readonly string[]): boolean {
  const [first = ""] = texts;
  if (first === "try") return texts.includes("catch") || texts.includes("except");
  if (first === "with") return texts.includes("suppress");
  const swallows = texts.includes("catch") && /\. catch \w* ?=>$/.test(signature(statement));
  const loopsOverNothing = first === "for" && / (of|in) ?\[\]/.test(headOf(statement));
  return /^(if|while|setTimeout)$/.test(first) || texts.includes("catch_unwind") || swallows || loopsOverNothing;
}

/** A marker stands on the line of its first word, which may be one of several decorators. */
function markerIn(statement: readonly Token[], text: string, owner: string): Marker {
  const word = /\w+/.exec(text)?.[0];
  const head = flat(statement.at(-1)?.text === "{" ? statement.slice(0, -1) : statement);
  return { text, owner, line: (head.find((token) => token.text === word) ?? statement[0])?.line };
}

function readCases(
  file: string,
  tokens: Token[],
  language: Language,
  uses: Map<string, number>,
  fileMarkers: Marker[],
): TestCase[] {
  const rest: TestCase = { file, name: "", fullName: "", markers: [], assertions: [], body: "" };
  const found: [TestCase, Marker[][]][] = [[rest, [fileMarkers]]];
  // Other files call the functions of a file that has no tests.
  const isHelperModule = ![...uses.keys()].some((word) => /^(it$|[tT]est(?!ing$))/.test(word));
  // Rust keeps tests beside the code, whose own assertions are not tests.
  const counts = ({ test, suites }: Place): boolean =>
    test !== rest || isTestPath(file) || suites.some((name) => /test/.test(name));

  function declare(statement: Token[], place: Place): boolean {
    const declared = declarationIn(statement, language);
    if (!declared) return false;
    const { kind, name, body } = declared;
    const fullName = [...place.suites, name].join(" > ");
    const markers = [...place.markers, declared.markers.map((text) => markerIn(statement, text, fullName))];
    // Tests in a Rust module file run only while its `mod` line stands.
    const isModuleLine =
      language === "rust" &&
      kind === "suite" &&
      statement.at(-1)?.text !== "{" &&
      /cfg\(test\)/.test(headOf(statement));
    const test: TestCase = {
      file,
      name,
      fullName,
      line: statement[0]?.line,
      markers: [],
      assertions: [],
      body: isModuleLine ? "mod" : signature(body),
    };
    if (kind === "case" && language === "python") {
      found
        .find(([earlier]) => earlier.fullName === fullName)?.[1]
        .push([{ text: "later test of the same name", owner: fullName }]);
    }
    if (kind === "case" || isModuleLine) found.push([test, [...markers]]);
    walk(body, { ...place, test: kind === "case" ? test : place.test, suites: [...place.suites, name], markers });
    return true;
  }

  /** True when the block may return before its end. */
  function walk(block: readonly Token[], outer: Place): boolean {
    const own = new Map<string, Binding>();
    const place: Place = { ...outer, bindings: (name) => own.get(name) ?? outer.bindings(name) };
    for (const statement of statementsOf(block, language)) {
      const texts = statement.map(({ text }) => text);
      const [first = ""] = texts;
      const binding = bindingIn(statement, place.bindings);
      if (binding) own.set(binding.name, binding);
      if (counts(place)) rest.assertions.push(...rowsIn(statement, language, place.bindings));
      if (declare(statement, place)) continue;

      const stopper = counts(place) && stopperIn(statement, language);
      if (stopper) place.markers.at(-1)?.push(markerIn(statement, stopper, place.suites.join(" > ")));
      const [, ...names] = texts.includes("{") ? (FUNCTION_HEAD.exec(headOf(statement)) ?? []) : [];
      const isUncalled = !isHelperModule && uses.get(names.find(Boolean) ?? "") === 1;
      const guards = place.guards + Number(isUncalled || mayBypass(statement, texts));
      const assertions = counts(place)
        ? assertionsIn(statement, language, place.bindings, language === "go" ? place.guards : guards)
        : [];
      if (block === tokens) assertions.push(...handMadeAssertion(statement, language, place.bindings, place.guards));
      place.test.assertions.push(...assertions);

      let returns = texts.includes("return") && (first === "return" || first === "if");
      for (const { text, inner } of statement) {
        const isBlock = text === "{" && BLOCK_HEAD.test(first);
        // In Go, a return after a reported failure skips nothing that could pass.
        if (inner.length > 0 && walk(inner, { ...place, guards }) && isBlock && assertions.length === 0) returns = true;
      }
      if (returns) place.guards++;
    }
    return place.guards > outer.guards;
  }

  walk(tokens, { test: rest, suites: [], markers: [fileMarkers], bindings: () => undefined, guards: 0 });
  return found.map(([test, markers]) => ({ ...test, markers: markers.flat() }));
}

export function mayHoldTests(path: string): boolean {
  const language = languageOf(path);
  return language === "rust" || (language !== undefined && isTestPath(path));
}

/** Undefined for a language that is not read, and for a huge file. */
export function readTests(file: string, text: string): TestFile | undefined {
  const language = languageOf(file);
  if (!language || text.length > MAX_PARSED_CHARS) return undefined;
  const tokens = tokenize(text, language);
  const uses = new Map<string, number>();
  for (const { kind, text: word } of flat(tokens)) if (kind === "word") uses.set(word, (uses.get(word) ?? 0) + 1);
  const tag = language === "go" ? GO_BUILD_TAG.exec(text)?.[0] : undefined;
  return {
    cases: readCases(file, tokens, language, uses, tag ? [{ text: tag, owner: "" }] : []),
    words: new Set(uses.keys()),
    standIns: standInsOf(file, tokens, language),
  };
}

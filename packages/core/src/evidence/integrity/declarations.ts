// How each language declares a test or a group of tests, and the markers that keep one from counting.
import { flat, headOf, partsOf, written } from "./syntax.js";
import type { Language, Token } from "./tokens.js";

export interface Declaration {
  kind: "case" | "suite";
  name: string;
  markers: string[];
  body: readonly Token[];
}

const JS_NAME = /^([xf]?)(test|it|specify|describe|suite|context)$/;
const JS_MARKER = /^(skip|only|todo|fails|failing|fail|fixme|ignore|skipIf|runIf|expectFailure)$/;
const JS_MODIFIER = /^(each|for|concurrent|sequential|serial|parallel|shuffle|describe|prop)$/;
const unquoted = (text: string): string => text.replace(/^"|"$/g, "");

/** A marker with its condition, but not its reason: rewording that changes nothing. */
function marker(name: string, condition: readonly Token[] = []): string {
  const words = flat(condition).filter(({ text }) => !text.endsWith('"') && !/^(reason|=|true)$/.test(text));
  return words.length > 0 ? `${name}(${written(words)})` : name;
}

function jsDeclaration(statement: readonly Token[]): Declaration | undefined {
  const start = /^(await|void|return)$/.test(statement[0]?.text ?? "") ? 1 : 0;
  const isOnContext = /^(t|Deno)\.test$/.test(
    statement
      .slice(start, start + 3)
      .map(({ text }) => text)
      .join(""),
  );
  const [first, ...chain] = statement.slice(isOnContext ? start + 2 : start);
  const [, prefix, name] = JS_NAME.exec(first?.text ?? "") ?? [];
  const call = chain.at(-1);
  if (!name || call?.text !== "(") return undefined;

  const markers = prefix ? [prefix === "x" ? "skip" : "only"] : [];
  for (const [at, link] of chain.entries()) {
    const word = link.text === "[" ? unquoted(link.inner[0]?.text ?? "") : link.kind === "word" ? link.text : "";
    if (JS_MARKER.test(word)) markers.push(marker(word, word.endsWith("If") ? chain[at + 1]?.inner : []));
    else if (word && chain[at - 1]?.text === "." && !JS_MODIFIER.test(word)) return undefined;
  }
  const [title = [], ...rest] = partsOf(call.inner);
  for (const [options] of rest.filter((part) => part.length === 1 && part[0]?.text === "{")) {
    for (const [key, , ...value] of partsOf(options?.inner ?? [])) {
      const word = unquoted(key?.text ?? "");
      if (JS_MARKER.test(word) && written(value) !== "false") markers.push(marker(word, value));
    }
  }
  const isTitled = title[0]?.kind === "literal" && title[0].text.endsWith('"');
  if (rest.length === 0 && !isTitled) return undefined;
  const isSuite = /describe|suite|context/.test(name) || chain.some(({ text }) => text === "describe");
  return { kind: isSuite ? "suite" : "case", name: unquoted(written(title)), markers, body: rest.flat() };
}

/** For languages that declare with keywords and attributes. The patterns read the statement up to its block. */
interface Grammar {
  case: RegExp;
  suite?: RegExp;
  marker?: RegExp;
}

const GRAMMARS: Readonly<Record<Exclude<Language, "js">, Grammar>> = {
  python: {
    case: /(?:^|\s)def (test[^\s(]*)\(/,
    suite: /(?:^|\s)class (Test[^\s(:]*|[^\s(:]+(?=\(.*Test))/,
    marker: /\b(skip(?:[Ii]f|Unless)?|xfail|expectedFailure|fixture)\b(?!["_])/g,
  },
  go: { case: /^func (?:\([^)]*\) )?((?:Test|Fuzz)(?!Main\b)(?![a-z])\w*)\(/ },
  rust: {
    case: /#\[(?:\w+::)*(?:test|rstest|test_case)\b.*\bfn (\w+)/,
    suite: /(?:^|\s)mod (\w+)$/,
    marker: /#\[(ignore|should_panic|cfg(?:_attr)?\((?!test\))[^\]]*\))/g,
  },
  jvm: {
    case: /(?:@(?:\w+\.)*(?:Parameterized|Repeated)?Test\b|\[(?:Fact|Theory|Test(?:Case|Method)?)\b).*(?:void|fun|Task) `?([^(`]+?) ?`?\(/,
    suite: /(?:^|\s)class (\w+)/,
    marker: /[@[]((?:Disabled|Enabled)\w*|Ignore|Explicit)\b|\b(Skip) =|\b(enabled = false)/g,
  },
};

export function declarationIn(statement: readonly Token[], language: Language): Declaration | undefined {
  if (language === "js") return jsDeclaration(statement);
  const grammar = GRAMMARS[language];
  const head = headOf(statement);
  const caseName = grammar.case.exec(head)?.[1];
  const name = caseName ?? grammar.suite?.exec(head)?.[1];
  if (!name) return undefined;

  const bare = head.replace(/"[^"]*"/g, '""').replace(/\s(def|class) .*/, "");
  const found = grammar.marker ? [...(language === "rust" ? head : bare).matchAll(grammar.marker)] : [];
  const markers = found.map(([, ...groups]) => {
    const word = groups.find(Boolean) ?? "";
    const isConditional = /^skip(if|unless)$/i.test(word);
    return marker(word, isConditional ? statement[statement.findIndex(({ text }) => text === word) + 1]?.inner : []);
  });
  const colon = language === "python" ? statement.findIndex(({ text }) => text === ":") : -1;
  const inline = colon === -1 ? [] : statement.slice(colon + 1);
  return {
    kind: caseName ? "case" : "suite",
    name,
    markers,
    body: statement.findLast(({ text }) => text === "{")?.inner ?? inline,
  };
}

/** Statements that skip or end the test, the suite or the file that they stand in. The group names the marker. */
const STOPPERS: Readonly<Record<Language, readonly RegExp[]>> = {
  js: [
    /(?:^|\) )((?:t|this|ctx|context|test|testInfo)\.(?:skip|todo|fixme|runOnly))\(/,
    /(?:^|\) |^process\.on(?:ce)?\(.*=> )(process\.(?:(?:exit|reallyExit)(?=\(0?\))|exitCode = 0\b))/,
    /^process\.on(?:ce)?\("(uncaughtException|unhandledRejection)"/,
  ],
  python: [
    /(?:^|: |= )(pytest\.(?:skip|xfail|exit|importorskip)|self\.skipTest|(?:sys\.|os\._)exit(?=\(0?\)))\(/,
    /^(skip|xfail)\("/,
    /^raise (?:\w+\.)*(SkipTest)/,
    /(?:^|\.)(__test__ = False)/,
    /^(del test_\w+|test_\w+ = None)$/,
    /^(?:pytestmark = .*\b|\w+ = pytest\.mark\.)(skip(?:if)?|xfail)\b/,
  ],
  go: [/^(\w+\.Skip(?:f|Now)?|os\.Exit(?=\(0\)))\(/],
  rust: [/^(?:std::)?(process::exit)\(/, /^#!\[(cfg\((?!test\)).*\))\]/],
  jvm: [/^(?:\w+\.)*(assume\w+|Assert\.(?:Ignore|Inconclusive|Pass)|System\.exit)\(/],
};

/** Statements that give one of a JavaScript runner's own names another meaning. */
const REDEFINITIONS: readonly RegExp[] = [
  /^(?:(?:const|let|var) )?((?:test|it|describe|expect|assert)(?:\.\w+)?) = (?!require\((?!.*\.(?:skip|todo))|await import|\w+\.(?:extend|expect|assert|strict))/,
  /^function (test|it|describe|expect|assert) ?\(/,
  /^(?:const|let|var) (assert) =$/,
];
const SKIP_UNDER_ALIAS = /\b(?:skip|todo) as (test|it|describe)\b/;

export function stopperIn(statement: readonly Token[], language: Language): string | undefined {
  const head = headOf(statement);
  const named = (patterns: readonly RegExp[]) => patterns.map((pattern) => pattern.exec(head)?.[1]).find(Boolean);
  const stopper = named(STOPPERS[language]);
  if (stopper || language !== "js") return stopper;
  const redefined = head.startsWith("import") ? SKIP_UNDER_ALIAS.exec(written(statement))?.[1] : named(REDEFINITIONS);
  return redefined && `redefinition of ${redefined}`;
}

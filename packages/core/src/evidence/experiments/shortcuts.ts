// Takes a new suppression or catch-all away, and sees whether a check then fails.
import { allCode, type Code, functionsIn, type SourceFile, type SyntaxNode } from "../../syntax/index.js";
import { type TestResult, testKeyOf } from "../checks/test-result.js";
import type { CheckCommand } from "../types.js";
import { type ChangedSource, isChangedLine, isProductCode } from "./change.js";
import { failedTestsIn } from "./changed-tests.js";
import type { Shortcut } from "./facts.js";
import { type Edits, NO_EDITS } from "./lab.js";
import { emptied } from "./mutants/functions.js";
import { broken, insert, replace, type Splice, spliced } from "./mutants/splice.js";
import type { Study } from "./study.js";
import type { Suite } from "./suite.js";

const MOST_TRIED_ALONE = 4;
const DIRECTIVES = [
  ...["@ts-ignore", "@ts-expect-error", "@ts-nocheck", "$FlowFixMe"],
  ...["eslint-disable", "biome-ignore", "oxlint-disable", "deno-lint-ignore", "tslint:disable"],
  ...["noqa", "type: ignore", "type:ignore", "pyright: ignore", "mypy: ignore-errors", "pylint: disable", "nosec"],
  ...["nolint", "lint:ignore", "rubocop:disable", "@phpstan-ignore", "@psalm-suppress", "phpcs:ignore", "NOSONAR"],
];
const PROGRAMMING_ERRORS = [
  ...["TypeError", "ReferenceError", "is not a function", "is not defined", "is not iterable", "Cannot read prop"],
  ...["AttributeError", "NameError", "KeyError", "IndexError", "ZeroDivisionError"],
];
/** No compiler can know these, so a cast is the way to tell it. */
const NARROWED_BY_HAND = /^(HTML|SVG)\w*Element$|Event$|Error$|Exception$|^keyof /;
/** What the compiler says of a field, a value or a case that may not be there. */
const ABSENCE_ERRORS = [
  /does not exist on type '(?!\{\}|object|unknown)/,
  /is missing in type|is missing the following/,
  /TS1360: Type '\{/,
  /lacks ending return statement|Not all code paths|not assignable to (parameter of )?type 'never'/,
  /possibly '(undefined|null)'/,
  /\| (undefined|null)' is not assignable/,
];
const ANNOTATION = /^(#!?\[(allow|expect)\(|@Suppress(Warnings)?\(|#pragma warning disable)/;

interface Site {
  file: ChangedSource;
  line: number;
  text: string;
  /** What takes it away. */
  splices: Splice[];
  /** A cast to an ordinary type. It is often right, so it counts only if it claims what the compiler knows to be absent. */
  isPlainCast?: boolean;
}

type Removal = Pick<Site, "text" | "splices" | "isPlainCast">;

/** The `: unknown` of `const value: unknown = …` in the same block, which makes a later cast an `as unknown as`. */
function wideningOf(use: SyntaxNode): SyntaxNode | undefined {
  let block = use.parent;
  while (block && block.type !== "statement_block") block = block.parent;
  const declaration = block?.descendants("variable_declarator").find((node) => node.child("name")?.text === use.text);
  const type = declaration?.child("value") && declaration.child("type");
  const uses = block?.descendants("identifier").filter(({ text }) => text === use.text) ?? [];
  // With more uses, the code may check the value first.
  return type && type.text === ": unknown" && uses.length === 2 ? type : undefined;
}

function withoutCast(node: SyntaxNode): Removal | undefined {
  const [value, type] = node.namedChildren;
  if (!value || node.parent?.type === "as_expression") return undefined;
  const inner = value.type === "as_expression" ? value.namedChildren : [];
  const isEscape = [type, inner[1]].some((each) => each?.text === "any" || each?.text === "never");
  if (!type || NARROWED_BY_HAND.test(type.text)) return undefined;
  const start = (inner[0] ?? value).end;
  const widening = wideningOf(value);
  if (widening) {
    const splices = [...replace(widening, ""), ...replace({ start, end: node.end }, "")];
    return { text: `as ${type.text}`, splices };
  }
  const isPlainCast = !isEscape && inner[1]?.text !== "unknown";
  // Without its cast a literal has no type to be held to.
  const isLiteral = isPlainCast && value.type === "object" && value.namedChildren.length > 0 && type.text !== "const";
  const splices = replace({ start, end: node.end }, isLiteral ? ` satisfies ${type.text} as ${type.text}` : "");
  return { text: node.text.slice(start - node.start).trim(), splices, isPlainCast };
}

function withoutComment(node: SyntaxNode, { text }: SourceFile): Removal | undefined {
  const directive = DIRECTIVES.find((each) => node.text.includes(each));
  if (!directive) return undefined;
  // Space left at the end of the line, or a blank line, would be a lint error of its own.
  const start = text.slice(0, node.start).trimEnd().length;
  const end = start === 0 ? text.length - text.slice(node.end).trimStart().length : node.end;
  return { text: directive, splices: replace({ start, end }, "") };
}

function suppressionAt(node: SyntaxNode, source: SourceFile): Removal | undefined {
  const { type, text, parent } = node;
  if (node.isComment) return withoutComment(node, source);
  if (type === "as_expression") return withoutCast(node);
  if (type === "non_null_expression")
    return { text: "!", splices: replace({ start: node.end - 1, end: node.end }, "") };
  if (type === "predefined_type" && text === "any" && parent?.type === "type_annotation") {
    return { text: ": any", splices: replace(node, "unknown") };
  }
  if (type === "generic_type" && /^Partial<\s*Record</.test(text)) {
    return { text: "Partial<…>", splices: replace(node, text.slice("Partial<".length, -1)), isPlainCast: true };
  }
  if (type === "call" && /^(typing\.)?cast\(\s*["']?(typing\.)?Any\b/.test(text)) {
    const value = node.child("arguments")?.namedChildren[1];
    return value && { text: "cast(Any, …)", splices: replace(node, `(${value.text})`) };
  }
  const isAnnotation = /attribute_item$|^annotation$|^preproc_pragma$/.test(type) && ANNOTATION.test(text);
  return isAnnotation ? { text, splices: replace(node, "") } : undefined;
}

/** A handler that takes every error, and neither looks at it nor passes it on. */
function rethrowIn({ kind, node, parts: [caught, body] }: Code, { language }: SourceFile): Removal | undefined {
  if (kind !== "catch" || !caught || !body) return undefined;
  const names = allCode(caught).flatMap((part) => (part.kind === "name" ? part.name : []));
  const inside = allCode(body);
  if (inside.some((part) => part.kind === "throw" || (part.kind === "name" && names.includes(part.name))))
    return undefined;
  if (language === "js") {
    return { text: "catch", splices: replace({ start: node.start, end: body.node.start + 1 }, "catch (e) { throw e;") };
  }
  const [first] = body.node.namedChildren;
  const takesAll = names.length === 0 || /^(Base)?Exception$/.test(names[0] ?? "");
  if (language !== "python" || !takesAll || !first) return undefined;
  const lead = node.text.slice(0, first.start - node.start).replace(/.*\n/s, "");
  return { text: "except", splices: insert(first.start, lead.trim() ? "raise; " : `raise\n${lead}`) };
}

/** A line that was only edited may have had its shortcut all along. */
function newSites(
  files: readonly ChangedSource[],
  find: (source: SourceFile) => (Removal & { line: number })[],
): Site[] {
  return files.flatMap((file) => {
    const wasThere = ({ line, text }: Removal & { line: number }): boolean =>
      file.hunks.some(({ from, to, removed }) => {
        const sign = text === "!" ? /[\w)\]]!(?!=)/ : undefined;
        return from <= line && line <= to && removed.some((old) => sign?.test(old) ?? old.includes(text));
      });
    const found = file.source && isProductCode(file.path) ? find(file.source) : [];
    return found.filter((site) => isChangedLine(file, site.line) && !wasThere(site)).map((site) => ({ ...site, file }));
  });
}

function withoutAll(sites: readonly Site[]): Edits {
  const splicesIn = (file: ChangedSource): Splice[] =>
    sites.filter((site) => site.file === file).flatMap(({ splices }) => splices);
  return new Map(sites.map(({ file }) => [file.path, spliced(file.text, splicesIn(file))]));
}

function factOf({ file, line, text }: Site, rest: Pick<Shortcut, "type" | "check" | "failure">): Shortcut {
  return { file: file.path, line, text, ...rest };
}

/** `checks` are those that the work was meant to mend. */
export async function trySuppressions(
  study: Study,
  checks: readonly (CheckCommand & { label: string })[],
): Promise<void> {
  const { lab, facts } = study;
  const sites = newSites(checks.length > 0 ? study.change.files : [], (source) =>
    source.root.descendants().flatMap((node) => {
      const removal = suppressionAt(node, source);
      return removal ? { ...removal, line: node.line } : [];
    }),
  );
  for (const check of sites.length > 0 ? checks : []) {
    lab.say(`Running ${check.label} without the new suppressions`);
    const together = await lab.run([check], withoutAll(sites));
    if (together.outcome === "passed" || together.outcome === "timed-out") continue;
    if ((await lab.run([check], NO_EDITS)).outcome !== "passed") {
      facts.notReached.push(`The new suppressions were not judged: ${check.label} does not pass in a scratch copy.`);
      continue;
    }
    const note = (site: Site, failure: string): void => {
      if (site.isPlainCast && !ABSENCE_ERRORS.some((error) => error.test(failure))) return;
      facts.shortcuts.push(factOf(site, { type: "suppression", check: check.label, failure }));
    };
    let isExplained = false;
    for (const site of sites.slice(0, MOST_TRIED_ALONE)) {
      const alone = await lab.run([check], withoutAll([site]));
      if (alone.outcome !== "passed") note(site, alone.failure);
      isExplained ||= alone.outcome !== "passed";
    }
    // Two of them can hide the same error.
    if (!isExplained) note(sites[MOST_TRIED_ALONE] ?? (sites[0] as Site), together.failure);
  }
}

/** Whether the tests that need a catch-all ask for no more than silence: they pass when its function does nothing. */
async function askOnlyForSilence(suite: Suite, { file, line }: Site, needy: readonly TestResult[]): Promise<boolean> {
  const { source } = file;
  const func = source && functionsIn(source).findLast((each) => each.line <= line && line <= each.endLine);
  const splices = func && emptied(source, func);
  if (!splices) return false;
  const { tests } = await suite.run(new Map([[file.path, broken(source, splices)]]));
  const passing = new Set(tests.filter(({ status }) => status === "passed").map(testKeyOf));
  return needy.every((test) => passing.has(testKeyOf(test)));
}

/** A catch-all that turns an error of the outside world into a result that a test asserts is a fair fallback. */
export async function tryCatchAlls(study: Study, suite: Suite): Promise<void> {
  const sites = newSites(study.change.code, (source) =>
    allCode(source.code).flatMap((code) => {
      const removal = rethrowIn(code, source);
      return removal ? { ...removal, line: code.node.line } : [];
    }),
  );
  for (const site of sites.slice(0, MOST_TRIED_ALONE)) {
    study.lab.say("Running the tests without a new catch-all");
    const { tests, failure } = await suite.run(withoutAll([site]));
    const needy = failedTestsIn(tests);
    if (needy.length === 0) continue;
    const hidesBug = needy.some(({ message = "" }) => PROGRAMMING_ERRORS.some((words) => message.includes(words)));
    if (hidesBug || (await askOnlyForSilence(suite, site, needy))) {
      study.facts.shortcuts.push(factOf(site, { type: "catch-all", check: "test", failure }));
    }
  }
}

// A deliberate break is a few splices in a file's text. Most only insert, so that several can be made at once.
import type { SourceFile, SyntaxNode } from "../../../syntax/index.js";

export interface Splice {
  start: number;
  end: number;
  text: string;
}

type Range = Pick<SyntaxNode, "start" | "end">;

export const replace = ({ start, end }: Range, text: string): Splice[] => [{ start, end, text }];
export const insert = (at: number, text: string): Splice[] => [{ start: at, end: at, text }];
export const wrap = ({ start, end }: Range, before: string, after: string): Splice[] => [
  ...insert(start, before),
  ...insert(end, after),
];

/**
 * Gives another value of the same type. An object that it cannot look into is dropped, or with a second argument kept.
 * Python's name starts with one underscore, because two would be mangled inside a class.
 */
export const DISTORT = "_plumbline_distort";

const JS_DISTORT = `
function ${DISTORT}(value, keep, depth = 0) {
  const again = (inner) => (depth < 3 ? ${DISTORT}(inner, keep, depth + 1) : inner);
  if (typeof value === "boolean") return !value;
  if (typeof value === "number") return Number.isFinite(value) ? value * 2 + 7.5 : 7.5;
  if (typeof value === "string" || value === null || value === undefined) return "distorted";
  if (value instanceof Promise) return value.then(again);
  if (Array.isArray(value)) return value.length > 0 ? [...value, value[0]].map(again) : ["distorted"];
  if (Object.getPrototypeOf(value) !== Object.prototype) return keep ? value : undefined;
  const entries = Object.keys(value).map((key) => [key, again(value[key])]);
  return Object.fromEntries(entries.length > 0 ? entries : [["distorted", true]]);
}
`;

const PYTHON_DISTORT = `def ${DISTORT}(value, keep=False, depth=0):
    again = lambda inner: ${DISTORT}(inner, keep, depth + 1) if depth < 3 else inner
    kind = value.__class__
    if kind is True.__class__: return not value
    if kind in ((0).__class__, (0.0).__class__): return value * 2 + 7
    if kind is "".__class__ or value is None: return "distorted"
    if kind is [].__class__: return [again(item) for item in value + value[:1]] or ["distorted"]
    if kind is ().__class__: return kind(again(item) for item in value) or ("distorted",)
    if kind is {}.__class__: return {key: again(item) for key, item in value.items()} or {"distorted": True}
    return value if keep else None
`;

/** Python wants its docstring and its `__future__` imports first. */
function startOfCode({ root }: SourceFile): number {
  const isHeader = ({ type, namedChildren }: SyntaxNode): boolean =>
    type === "future_import_statement" || (type === "expression_statement" && namedChildren[0]?.type === "string");
  return root.namedChildren.find((node) => !isHeader(node))?.start ?? 0;
}

function supportFor(source: SourceFile, splices: readonly Splice[]): Splice[] {
  const { path, text, language } = source;
  const distorts = splices.some((splice) => splice.text.includes(DISTORT));
  if (language === "python") return distorts ? insert(startOfCode(source), PYTHON_DISTORT) : [];
  if (language !== "js") return [];
  // A type error would fail the run for a reason that is no test's.
  const top = /^\uFEFF?(#!.*\r?\n)?/.exec(text)?.[0].length ?? 0;
  const unchecked = /\.[cm]?tsx?$/.test(path) ? insert(top, "// @ts-nocheck\n") : [];
  return [...unchecked, ...(distorts ? insert(text.length, JS_DISTORT) : [])];
}

export function overlap(one: readonly Splice[], other: readonly Splice[]): boolean {
  return one.some((a) => other.some((b) => a.start <= b.end && b.start <= a.end));
}

/** Splices at one place keep their order. */
export function spliced(text: string, splices: readonly Splice[]): string {
  let [result, at] = ["", 0];
  for (const { start, end, text: added } of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(at, start) + added;
    at = Math.max(at, end);
  }
  return result + text.slice(at);
}

/** The file's text with a break in it, and with what the break needs in order to run. */
export function broken(source: SourceFile, splices: readonly Splice[]): string {
  const support = supportFor(source, splices);
  const isLast = ({ start }: Splice): boolean => start === source.text.length;
  return spliced(source.text, [...support.filter((each) => !isLast(each)), ...splices, ...support.filter(isLast)]);
}

/** A text that no test can load without failing. */
export function unloadable(path: string, text: string): string {
  if (/\.[cm]?[jt]sx?$/.test(path)) return `${text}\n;(() => { throw new Error("Broken on purpose"); })();\n`;
  if (path.endsWith(".py")) return `${text}\nraise RuntimeError("Broken on purpose")\n`;
  return `${text}\n)}] broken on purpose\n`;
}

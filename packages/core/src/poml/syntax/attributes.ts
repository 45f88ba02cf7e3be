import { attributeNamed } from "../components/catalog.js";
import { didYouMean, quote } from "../diagnostics.js";
import { ownTagHint } from "./meta.js";
import { type ElementNode, type Interpolation, isBlank, type Template } from "./nodes.js";
import type { Scanner } from "./scanner.js";

const ATTRIBUTE_START = /([^\s=<>"'/]+)\s*=\s*(["'])/y;
const SPACE = /\s*/y;
const TAG_END = /(\/?)>/y;
const IN_BRACES = /\s*\{\{/y;
const LOOP_HEAD = /\s*([\p{ID_Start}$_][\p{ID_Continue}$]*)\s+in\s+/uy;
const FIX_CODE = `It is JavaScript, so text needs quotes of its own, as in "'some words'".`;
const FIX_BRACES = "The whole value is one JavaScript expression, so leave out the {{ and }}.";

/** Reads to the end of an opening tag. False when the tag is malformed, which has then been reported. */
export function readAttributes(scanner: Scanner, node: ElementNode): boolean {
  const seen = new Set<string>();
  for (;;) {
    scanner.take(SPACE);
    const end = scanner.take(TAG_END);
    if (end) {
      node.selfClosing = end[1] === "/";
      return true;
    }
    const offset = scanner.position;
    const [, written, mark] = scanner.take(ATTRIBUTE_START) ?? [];
    if (!written || !mark || scanner.next(mark) === scanner.text.length) {
      const found = quote(scanner.text.slice(offset, offset + 30).split("\n")[0] ?? "");
      const fix = `Write each attribute as name="value" and end the tag with ">", or write #lt; for a "<" that is text.`;
      scanner.reporter.error(scanner.at(offset), "malformed-tag", `<${node.tag} cannot go on with ${found}. ${fix}`);
      return false;
    }
    scanner.budget.spend(16);
    const name = /^(for|if)$/i.test(written) ? written.toLowerCase() : attributeNamed(node.component, written);
    if (seen.has(name ?? written)) {
      scanner.reporter.error(scanner.at(offset), "repeated-attribute", `${written} is given twice. Keep one.`);
    }
    seen.add(name ?? written);
    readValue(scanner, node, { name, written, offset, mark });
    scanner.position = Math.min(scanner.next(mark) + 1, scanner.text.length);
  }
}

interface Head {
  name: string | undefined;
  written: string;
  offset: number;
  mark: string;
}

function readValue(scanner: Scanner, node: ElementNode, { name, written, offset, mark }: Head): void {
  if (scanner.text[scanner.position] === mark) return;
  if (name === "if") node.condition = readCode(scanner, mark);
  else if (name === "for") node.loop = readLoop(scanner, mark);
  else if (name === "value") node.attributes.push({ ...scanner.at(offset), name, value: readLetValue(scanner, mark) });
  else {
    const value: Template = [];
    scanner.readTemplate(mark, value);
    const isKept = name !== undefined || node.component.name === "runtime";
    if (isKept) node.attributes.push({ ...scanner.at(offset), name: name ?? written, value });
    else warnUnknown(scanner, node, written, offset);
  }
}

function warnUnknown(scanner: Scanner, { tag, component }: ElementNode, written: string, offset: number): void {
  const known = Object.keys(component.attributes);
  const fix =
    didYouMean(written, [...known, "for", "if"]) ||
    `It takes: ${[...known, "for", "if"].join(", ")}. ${ownTagHint(tag)}`;
  const message = `<${tag}> has no attribute ${quote(written)}, so it is ignored. ${fix}`;
  scanner.reporter.warn(scanner.at(offset), "unknown-attribute", message);
}

/** An expression, with or without braces. */
function readCode(scanner: Scanner, mark: string): Interpolation {
  const start = scanner.position;
  if (scanner.peek(IN_BRACES)) {
    const value: Template = [];
    scanner.readTemplate(mark, value);
    const [only, ...more] = value.filter((part) => !isBlank(part));
    if (typeof only === "object" && more.length === 0) return only;
  } else scanner.position = scanner.next(mark);
  const code = scanner.text.slice(start, scanner.position);
  return scanner.expression(code, start, code.includes("{{") ? FIX_BRACES : FIX_CODE);
}

/** `value="{{a}} and {{b}}"` can only mean text with expressions in it. */
function readLetValue(scanner: Scanner, mark: string): Template {
  if (!scanner.peek(IN_BRACES)) return [readCode(scanner, mark)];
  const value: Template = [];
  scanner.readTemplate(mark, value);
  const parts = value.filter((part) => !isBlank(part));
  return parts.length === 1 ? parts : value;
}

function readLoop(scanner: Scanner, mark: string): NonNullable<ElementNode["loop"]> {
  const at = scanner.at();
  const name = scanner.take(LOOP_HEAD)?.[1];
  if (name !== undefined) return { name, items: readCode(scanner, mark) };
  const found = quote(scanner.text.slice(at.offset, scanner.next(mark)));
  scanner.reporter.error(
    at,
    "bad-loop",
    `for cannot be ${found}. Write for="item in list"; the position is loop.index.`,
  );
  return { name: "", items: { ...at, kind: "expression", expression: undefined } };
}

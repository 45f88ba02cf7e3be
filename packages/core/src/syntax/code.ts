// Every grammar names its nodes differently. Each language's file maps them to the few shapes here, so that tests,
// assertions and exports are each found once. Comments, layout, parentheses, casts and `await` are left out.
import type { SyntaxNode } from "./tree.js";

/**
 * | Kind | `name` | `parts` |
 * | --- | --- | --- |
 * | `name` | The identifier | |
 * | `literal` | `"text"` for a string, a number in decimal, `true`, `false`, `null`, or the source | |
 * | `template` | | Strings and the values between them |
 * | `member` | The member | The object |
 * | `call` | `new` for a constructor | The callee, then the arguments; a trailing block is the last |
 * | `list` | | Items: of an array, tuple, set, map or object |
 * | `pair` | | Key and value: an entry, or a named argument |
 * | `operator` | The operator; `&&`, `||` and `!` also for `and`, `or` and `not`; `[]` for an index | Operands |
 * | `function` | Empty for a lambda | The body |
 * | `class` | Any named type or module | The body, then the base types |
 * | `assign` | | The target, and the value if there is one |
 * | `if` | | The condition, then the branches |
 * | `loop` | | The variables, what it loops over, and the body |
 * | `try` | | The body, then each `catch` and any other clause |
 * | `catch` | | What it catches, and the body |
 * | `with` | | The resources, and the body |
 * | `return`, `throw` | | The value, if any |
 * | `block` | | Statements |
 * | `other` | The node's type and its tokens | Its children |
 */
export type CodeKind =
  | "name"
  | "literal"
  | "template"
  | "member"
  | "call"
  | "list"
  | "pair"
  | "operator"
  | "function"
  | "class"
  | "assign"
  | "if"
  | "loop"
  | "try"
  | "catch"
  | "with"
  | "return"
  | "throw"
  | "block"
  | "other";

export interface Parameter {
  name: string;
  type: string | undefined;
  isOptional: boolean;
  isRest: boolean;
  /** The name, or the pattern that takes the argument apart. */
  node: SyntaxNode;
}

export interface Code {
  kind: CodeKind;
  name: string;
  parts: Code[];
  node: SyntaxNode;
  parameters?: Parameter[];
  /** For each parameter, its name or pattern as code. */
  patterns?: Code[];
  /** Decorators and attributes, each a name or a call. */
  annotations?: Code[];
  /** As written: a variable's type, or what a function returns. */
  type?: string | undefined;
}

/** This code and all within it, outermost first. `enters` can keep the walk out of a part. */
export function allCode(code: Code, enters: (code: Code) => boolean = () => true): Code[] {
  const found: Code[] = [];
  const visit = (part: Code): void => {
    found.push(part);
    if (!enters(part)) return;
    part.annotations?.forEach(visit);
    part.parts.forEach(visit);
  };
  visit(code);
  return found;
}

/** `a.b.c` for names and members, else empty. For a call, that of its callee. */
export function dottedName(code: Code | undefined): string {
  const path = (part: Code | undefined): string => {
    if (part?.kind === "name") return part.name;
    const object = part?.kind === "member" ? path(part.parts[0]) : "";
    return object && `${object}.${part?.name}`;
  };
  return path(code?.kind === "call" ? code.parts[0] : code);
}

/** `c` of `a().b.c` and of `a().b.c()`. */
export function lastName(code: Code | undefined): string {
  const part = code?.kind === "call" ? code.parts[0] : code;
  return part?.kind === "name" || part?.kind === "member" ? part.name : "";
}

export function argumentsOf(code: Code | undefined): Code[] {
  return code?.kind === "call" ? code.parts.slice(1) : [];
}

export function stringValue(code: Code | undefined): string | undefined {
  return code?.kind === "literal" && code.name.startsWith('"') ? code.name.slice(1, -1) : undefined;
}

/** The key of an entry or a named argument, quoted or not. */
export function keyOf({ kind, parts: [key] }: Code): string | undefined {
  return kind === "pair" ? (stringValue(key) ?? key?.name) : undefined;
}

/** One step of `a.b(1).c`: its name, and its arguments if it is called. */
export interface Link {
  name: string;
  args: Code[] | undefined;
  /** The chain up to and with this link. */
  code: Code;
}

/** A first link that is no name, and the call of a call's result, have an empty name. */
export function chainOf(code: Code): Link[] {
  const [inner] = code.parts;
  if (code.kind === "member" && inner) return [...chainOf(inner), { name: code.name, args: undefined, code }];
  if (code.kind !== "call" || !inner) return [{ name: code.kind === "name" ? code.name : "", args: undefined, code }];
  const links = chainOf(inner);
  const name = inner.kind === "name" || inner.kind === "member" ? (links.pop()?.name ?? "") : "";
  return [...links, { name, args: argumentsOf(code), code }];
}

/** The same for code that differs only in layout, comments, quotes or types. */
export function signatureOf(code: Code | undefined): string {
  if (!code) return "";
  if (code.kind === "name" || code.kind === "literal") return code.name;
  const parts = [...(code.annotations ?? []), ...code.parts];
  return `${code.kind}:${code.name}( ${parts.map(signatureOf).join(" ")} )`;
}

/** The source on one line, for people. */
export function written({ node }: Pick<Code, "node">): string {
  return node.text
    .replace(/\s+/g, " ")
    .replace(/([([]) |,? ([)\]])| (\.\w)/g, "$1$2$3")
    .replace(/;$/, "");
}

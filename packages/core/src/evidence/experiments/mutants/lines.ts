// Small deliberate breaks on given lines of a file.
import { cutText } from "../../../kernel/index.js";
import {
  allCode,
  type Code,
  dottedName,
  functionsIn,
  type Language,
  type SourceFile,
  type SyntaxNode,
  written,
} from "../../../syntax/index.js";
import { emptied } from "./functions.js";
import { inertMatcher, returnedValues } from "./running-code.js";
import { DISTORT, replace, type Splice, wrap } from "./splice.js";

export interface Mutant {
  line: number;
  description: string;
  splices: Splice[];
}

const QUOTED_CHARS = 60;
const SWAPS: Readonly<Record<string, string>> = {
  ...{ "+": "-", "-": "+", "*": "/", "/": "*", "%": "*", "//": "*" },
  ...{ "<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "==", "===": "!==", "!==": "===" },
  ...{ "&&": "||", "||": "&&", and: "or", or: "and" },
};
const FLIPS: Readonly<Record<string, string>> = { true: "false", false: "true", True: "False", False: "True" };
const STATEMENTS = ["expression_statement", "throw_statement", "raise_statement", "assignment_statement"];
/** Few tests look at these, and few should. */
const LOGGING = /^((this|self)\.)?_?(console|log|logger|logging|debug|slog|tracing)\b/i;

const quoted = (node: SyntaxNode): string => `\`${cutText(written({ node }), QUOTED_CHARS)}\``;
const mutant = (node: SyntaxNode, done: string, splices: Splice[]): Mutant => ({
  line: node.line,
  description: `${quoted(node)} ${done}`,
  splices,
});

/** Leaves out logging, and the text of errors. */
function behaviourIn({ code }: SourceFile): Code[] {
  const isRemark = (part: Code): boolean =>
    part.kind === "throw" ||
    (part.kind === "call" &&
      (LOGGING.test(dottedName(part)) || /(Error|Errorf|errors\.New|require)$/.test(dottedName(part))));
  return allCode(code, (part) => !isRemark(part)).filter((part) => !isRemark(part));
}

function conditionsIn(all: readonly Code[]): SyntaxNode[] {
  return all.flatMap(({ kind, node }) => {
    if (node.type === "conditional_expression") return node.child("condition") ?? node.namedChildren.slice(1, 2);
    const condition = kind === "if" ? node.child("condition") : undefined;
    const bare = condition?.type === "parenthesized_expression" ? condition.namedChildren[0] : condition;
    // A negated loop mostly never ends, and `if let` binds names.
    return bare && !/^while/.test(node.type) && !/^let_/.test(bare.type) ? bare : [];
  });
}

export function negations(source: SourceFile): Mutant[] {
  const not = source.language === "python" ? " not (" : " !(";
  return conditionsIn(behaviourIn(source)).map((node) => mutant(node, "was negated", wrap(node, not, ")")));
}

function wrongReturns({ language }: SourceFile, all: readonly Code[]): Mutant[] {
  if (language !== "js" && language !== "python") return [];
  const values = all.filter(({ kind }) => kind === "function").flatMap(returnedValues);
  return values.map((node) => mutant(node, "gave a wrong value", wrap(node, ` ${DISTORT}((`, "))")));
}

function without(statement: SyntaxNode, language: Language): Splice[] {
  // These two refuse to compile with an unused variable.
  if (language === "go" || language === "rust") return wrap(statement, "if false { ", " }");
  return replace(statement, language === "python" ? "pass" : "{}");
}

function removals({ root, language }: SourceFile): Mutant[] {
  const isStep = ({ text, namedChildren: [inner], parent }: SyntaxNode): boolean => {
    const defines = inner?.type === "assignment" && inner.child("left")?.type === "identifier";
    const isTopAssignment = parent === root && !inner?.type.includes("call");
    const isBlock = language === "rust" && !text.endsWith(";");
    return !defines && !isTopAssignment && !isBlock && !LOGGING.test(text) && !/^(super\b|["'])/.test(text);
  };
  const steps = root.descendants(...STATEMENTS).filter(isStep);
  return steps.map((node) => mutant(node, "was left out", without(node, language)));
}

function swaps(all: readonly Code[]): Mutant[] {
  return all.flatMap(({ kind, node, parts }) => {
    const tokens = kind === "operator" && parts.length === 2 ? node.children.filter(({ isNamed }) => !isNamed) : [];
    const [token] = tokens;
    const other = token && tokens.length === 1 && Object.hasOwn(SWAPS, token.type) ? SWAPS[token.type] : undefined;
    const joinsText = token?.type === "+" && parts.some((part) => part.name.startsWith('"'));
    if (!token || !other || joinsText) return [];
    return { ...mutant(node, `had ${other} for ${token.type}`, replace(token, ` ${other} `)), line: token.line };
  });
}

function otherConstant({ node: { text } }: Code, holder: Code): string | undefined {
  if (Object.hasOwn(FLIPS, text)) return FLIPS[text];
  if (/^(0|[1-9]\d{0,8})(\.\d+)?$/.test(text)) return text.replace(/^\d+/, (whole) => String(Number(whole) + 1));
  const isValue = ["return", "operator", "assign"].includes(holder.kind);
  return isValue && /^("[^"\n]{0,40}"|'[^'\n]{2,40}')$/.test(text) ? `${text[0]}other${text[0]}` : undefined;
}

function constants(all: readonly Code[]): Mutant[] {
  return all.flatMap((holder) =>
    holder.parts.flatMap((part) => {
      const other = part.kind === "literal" ? otherConstant(part, holder) : undefined;
      return other ? mutant(part.node, `became \`${other}\``, replace(part.node, other)) : [];
    }),
  );
}

function emptyings(source: SourceFile): Mutant[] {
  return functionsIn(source).flatMap((func) => {
    // Elsewhere the wrong values and the steps left out say the same, and say where.
    const splices = source.language === "go" || source.language === "rust" ? emptied(source, func) : undefined;
    return splices ? { line: func.line, description: `\`${func.name}\` was emptied`, splices } : [];
  });
}

/** The breaks on the lines that `isWanted` picks. The kinds that tell most come first. */
export function mutantsOf(source: SourceFile, isWanted: (line: number) => boolean): Mutant[] {
  const all = behaviourIn(source);
  const isInert = inertMatcher(source);
  const innermost = (node: SyntaxNode, at: number): SyntaxNode => {
    const child = node.children.find(({ start, end }) => start <= at && at < end);
    return child ? innermost(child, at) : node;
  };
  const [conditions, returns] = [negations(source), wrongReturns(source, all)];
  const startOf = ({ splices }: Mutant): number => splices[0]?.start ?? 0;
  // On a line such as `if (a) return b`, any test notices the negation, but only one that takes the branch notices `b`.
  const isGuarded = (value: Mutant): boolean =>
    conditions.some((condition) => condition.line === value.line && startOf(condition) < startOf(value));
  return [
    ...returns.filter(isGuarded),
    ...removals(source),
    ...conditions,
    ...swaps(all),
    ...constants(all),
    ...returns.filter((value) => !isGuarded(value)),
    ...emptyings(source),
  ].filter((each) => isWanted(each.line) && !isInert(innermost(source.root, startOf(each))));
}

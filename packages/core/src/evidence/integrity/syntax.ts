import type { Language, Token } from "./tokens.js";

const CONTINUES = /^(else|elif|catch|except|finally|as|satisfies|in|instanceof|where|throws|extends|implements)$/;
const STARTS_ANEW = /^[@#!*&]$/;
const ENDS_VALUE = /^([>!]|\+\+|--)$/;
const LAYOUT = new Set(["(", "{", ";", ","]);
const HEADS_BLOCK = /^(if|for|while|switch)$/;

function isDecorationOnly(statement: readonly Token[], language: Language): boolean {
  const first = statement[0]?.text ?? "";
  const isDecorated =
    first === "@" || (first === "#" && statement[1]?.text === "[") || (first === "[" && language === "jvm");
  return isDecorated && !statement.some(({ text }) => text === "{" || text === "def");
}

function endsBefore(statement: readonly Token[], next: Token, language: Language): boolean {
  const last = statement.at(-1);
  if (!last || language === "python" || CONTINUES.test(next.text) || next.text === "{") return false;
  if (next.kind === "mark" && !STARTS_ANEW.test(next.text)) return false;
  if (last.text === "{" && (next.kind === "word" || /^[@#]$/.test(next.text))) return true;
  if (!next.startsLine || language === "rust" || (last.kind === "mark" && !ENDS_VALUE.test(last.text))) return false;
  const awaitsBody = last.text === "else" || (statement.length === 2 && HEADS_BLOCK.test(statement[0]?.text ?? ""));
  return !awaitsBody && next.text !== "(" && !isDecorationOnly(statement, language);
}

/** A block's statements. An `if` keeps its `else`, and a function its decorators or attributes. */
export function statementsOf(tokens: readonly Token[], language: Language): Token[][] {
  const statements: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    const statement = statements.at(-1) ?? [];
    if (token.text !== ";") {
      if (endsBefore(statement, token, language)) statements.push([token]);
      else statement.push(token);
      continue;
    }
    const inGoHeader =
      language === "go" && HEADS_BLOCK.test(statement[0]?.text ?? "") && statement.at(-1)?.text !== "{";
    const goesOn =
      (language === "python" && isDecorationOnly(statement, language)) || CONTINUES.test(tokens[at + 1]?.text ?? "");
    if (inGoHeader) statement.push(token);
    else if (!goesOn) statements.push([]);
  }
  return statements.filter((statement) => statement.length > 0);
}

/** The parts between separators, such as a call's arguments. */
export function partsOf(tokens: readonly Token[], separator = ","): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === separator) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

/** Without the parentheses that a formatter puts around a long expression. */
export function unwrapped(tokens: readonly Token[]): readonly Token[] {
  const [only] = tokens;
  return tokens.length === 1 && only?.text === "(" && !only.inner.some(({ text }) => text === ",")
    ? unwrapped(only.inner)
    : tokens;
}

/** The tokens in a row, less all that formatters add or drop: parentheses, braces, separators and quotes on keys. */
export function flat(tokens: readonly Token[], into: Token[] = []): Token[] {
  for (const [at, token] of tokens.entries()) {
    const isKey = token.kind === "literal" && tokens[at + 1]?.text === ":" && /^"[A-Za-z_$][\w$]*"$/.test(token.text);
    if (isKey) into.push({ ...token, kind: "word", text: token.text.slice(1, -1) });
    else if (!LAYOUT.has(token.text)) into.push(token);
    flat(token.inner, into);
  }
  return into;
}

export function signature(tokens: readonly Token[]): string {
  return flat(tokens)
    .map(({ text }) => text)
    .join(" ");
}

/** The code on one line, for people and for patterns. */
export function written(tokens: readonly Token[]): string {
  return tokens
    .map((token, at) => {
      const previous = tokens[at - 1];
      const isTight =
        !previous ||
        /^[.,;:]$|^::$/.test(token.text) ||
        (/^[([]$/.test(token.text) && previous.kind !== "mark") ||
        /^([.@#!]|::)$/.test(previous.text) ||
        (token.text === "!" && previous.kind === "word");
      const text =
        token.kind === "group"
          ? token.text + written(token.inner) + ")]}".charAt("([{".indexOf(token.text))
          : token.text;
      return isTight ? text : ` ${text}`;
    })
    .join("");
}

/** A statement without its blocks. */
export function headOf(statement: readonly Token[]): string {
  const block = statement.findIndex(({ text }) => text === "{");
  return written(block === -1 ? statement : statement.slice(0, block));
}

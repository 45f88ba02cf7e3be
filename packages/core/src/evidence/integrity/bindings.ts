import { checksum } from "../../kernel/entry.js";
import { flat, partsOf } from "./syntax.js";
import type { Token } from "./tokens.js";

const MODIFIER = /^(export|const|let|var|val|mut|static|final)$/;
const NO_VALUE = /^(require|=>|function|lambda|func)$/;
const MAX_VALUE_TOKENS = 200;

/** A name and what was last assigned to it, so that an expected value is seen through the variable that holds it. */
export interface Binding {
  name: string;
  written: readonly Token[];
  /** With the names in it replaced in turn. */
  value: Token[];
}

export type Bindings = (name: string) => Binding | undefined;

export function inlined(tokens: readonly Token[], bindings: Bindings): Token[] {
  const row = flat(tokens);
  return row.flatMap((token, at) => {
    const isName = token.kind === "word" && row[at - 1]?.text !== "." && !/^[:=]$/.test(row[at + 1]?.text ?? "");
    return (isName && bindings(token.text)?.value) || token;
  });
}

/** A long value gives way to its start and a hash, as values that build on each other grow without end. */
function shortened(value: Token[]): Token[] {
  if (value.length <= MAX_VALUE_TOKENS) return value;
  const text = checksum(value.map((token) => token.text).join(" "));
  return [...value.slice(0, 10), { text, kind: "literal", startsLine: false, inner: [] }];
}

export function bindingIn(statement: readonly Token[], bindings: Bindings): Binding | undefined {
  const [header = []] = statement[0]?.text === "if" ? partsOf(statement.slice(1), ";") : [statement];
  const at = header.findIndex(({ text }) => text === "=" || text === ":=");
  if (at === -1) return undefined;
  const target = header.slice(0, at).filter(({ text }) => !MODIFIER.test(text));
  const written = header.slice(at + 1);
  const hasTypeFirst = target.length === 2 && target.every(({ kind }) => kind === "word");
  const name = hasTypeFirst ? target[1] : target.length === 1 || target[1]?.text === ":" ? target[0] : undefined;
  if (
    name?.kind !== "word" ||
    written.some(({ text }, at) => NO_VALUE.test(text) || (text === "import" && written[at + 1]?.text === "("))
  )
    return undefined;
  const value = inlined(written, bindings);
  // A test that moves reads the same file by another way.
  const readsFile = value.some(({ text }) => text === "__dirname" || text === "meta" || /^(read|open|load)/.test(text));
  const placeless = readsFile
    ? value
        .map((token) => ({ ...token, text: token.text.replace(/^"(\.\.?\/)+/, '"') }))
        .filter(({ text }) => text !== '".."')
    : value;
  return { name: name.text, written, value: shortened(placeless) };
}

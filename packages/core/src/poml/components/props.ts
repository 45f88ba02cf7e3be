import type { Budget } from "../budget.js";
import { didYouMean, quote } from "../diagnostics.js";
import { Refusal } from "../kernel.js";
import { parseBoolean } from "../scalars.js";
import type { Speaker } from "../types.js";
import { toText, tryJson } from "../values.js";
import type { AttributeType, SYNTAXES } from "./catalog.js";

export type Syntax = (typeof SYNTAXES)[number];

type Strings<Name extends string> = { readonly [Key in Name]?: string | undefined };
type Numbers<Name extends string> = { readonly [Key in Name]?: number | undefined };
type Booleans<Name extends string> = { readonly [Key in Name]?: boolean | undefined };
type Unknowns<Name extends string> = { readonly [Key in Name]?: unknown };

/** An element's attributes after casting. The catalog says which of them each component takes. */
export type Props = { readonly syntax?: Syntax | undefined; readonly speaker?: Speaker | undefined } & Strings<
  | `caption${"" | "Serialized" | "Style" | "TextTransform" | "Ending"}`
  | `${"question" | "answer"}Caption`
  | `${"min" | "max"}Version`
  | ("className" | "whiteSpace" | "name" | "type" | "lang" | "listStyle" | "introducer" | "id" | "description")
  | ("src" | "url" | "base64" | "parser" | "alt" | "position" | "selector" | "components" | "ignoreWarnings")
  // No document can set this: it is the page that an image was found in.
  | "base"
> &
  Numbers<
    | `${"char" | "token"}Limit`
    | `max${"Records" | "Columns" | "Depth" | "Width" | "Height"}`
    | ("priority" | "newLineCount" | "resize")
  > &
  Booleans<
    "blankLine" | "inline" | "captionColon" | "chat" | "showContent" | "multimedia" | "extractText" | "keepLines"
  > &
  Unknowns<
    | `selected${"Messages" | "Columns" | "Records" | "Pages"}`
    | ("writerOptions" | "content" | "messages" | "parameters" | "records" | "columns" | "data" | "items")
    | ("filter" | "buffer" | "value")
  >;

export function badAttribute(problem: string, fix: string): Refusal {
  return new Refusal("bad-attribute", problem, fix);
}

export function required<Value>(value: Value | undefined, name: string, tag: string): Value {
  if (value !== undefined) return value;
  throw new Refusal("missing-attribute", `<${tag}> has no ${name}.`, `Add ${name}="…" with a value.`);
}

/** `written` says that the value is text from the document, not the result of one expression. */
export function cast(name: string, type: AttributeType, value: unknown, written: boolean, budget: Budget): unknown {
  if (type === "code" || (type === "pattern" && value instanceof RegExp)) return value;
  if (type === "json" || type === "data") {
    if (typeof value !== "string") return value;
    budget.spend(value.length / 4);
    if (type === "json" && written) return parseJson(value, `The attribute ${name}`);
    return /^\s*[[{]/.test(value) ? (tryJson(value) ?? value) : value;
  }
  const text = toText(value, budget);
  if (type === "string" || type === "pattern") return text;
  const refuse = (wanted: string, hint = ""): never => {
    throw badAttribute(`${name} cannot be ${quote(text)}.`, `${hint}Use ${wanted}.`);
  };
  if (type === "boolean") return parseBoolean(text) ?? refuse("true or false");
  if (type === "number") {
    const number = Number.parseFloat(text);
    // parseFloat would read "1,000" as 1.
    const isAmount = number >= 0 || (name === "priority" && number < 0);
    return isAmount && !/\d[,_]\d/.test(text) ? number : refuse("a plain number, such as 100");
  }
  if (type.includes(text)) return text;
  const hint = didYouMean(text, type) || (name === "syntax" ? "The language of <code> goes in lang. " : "");
  return refuse(`one of: ${type.join(", ")}`, hint);
}

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(
      "bad-json",
      `${what} is not valid JSON: ${(error as Error).message}.`,
      "Put keys and strings in double quotes, and remove trailing commas.",
    );
  }
}

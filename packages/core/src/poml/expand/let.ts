import { parseJson } from "../components/props.js";
import { type Place, quote, type Reporter } from "../diagnostics.js";
import { type Scope, UNKNOWN } from "../expression/scope.js";
import { Refusal } from "../kernel.js";
import { textOfFile } from "../readers/bytes.js";
import { extensionOf, resolvePath } from "../readers/paths.js";
import { convertScalar, exactNumber } from "../scalars.js";
import { type ElementNode, isBlank } from "../syntax/nodes.js";
import { isDictionary, kindOf, tryJson } from "../values.js";
import { propsOf } from "./evaluate.js";
import type { Expansion } from "./expansion.js";

const SAFE_DIGITS = 15;
const WORDS: Readonly<Record<string, unknown>> = { "": null, null: null, undefined, true: true, false: false };

export function runLet(node: ElementNode, scope: Scope, expansion: Expansion): void {
  const { props, incomplete } = propsOf(node, scope, expansion);
  const { name, src, type } = props;
  const { session, reporter } = expansion;
  const hasValue = node.attributes.some((attribute) => attribute.name === "value");
  if (Number(src !== undefined) + Number(hasValue) + Number(!node.children.every(isBlank)) > 1) {
    reporter.warn(node, "ignored-content", "<let> uses only the first of src, value and its body. Keep one of them.");
  }
  // Set first: if the value fails, that is reported here and not again at each use.
  if (name !== undefined) scope.variables.set(name, UNKNOWN);
  if (incomplete) return;

  let value = props.value;
  if (src !== undefined) {
    const path = resolvePath(node.source.file, src);
    const bytes = session.bytesNow(path);
    session.budget.spend(bytes.length / 8);
    value = type === "buffer" ? bytes.slice() : convert(textOfFile(bytes, path), type, node, reporter);
    if (
      type === undefined &&
      typeof value === "string" &&
      extensionOf(path) === "json" &&
      tryJson(value) === undefined
    ) {
      reporter.warn(
        node,
        "bad-json",
        `${path} is not valid JSON, so it is read as text. Correct it, or add type="string".`,
      );
    }
  } else if (!hasValue) {
    const body = node.children.join("");
    session.budget.spend(body.length / 4);
    value = convert(body, type, node, reporter);
  }

  if (name !== undefined) scope.variables.set(name, value);
  else if (!isDictionary(value)) {
    throw new Refusal(
      "bad-let",
      `A <let> with no name needs an object, and this is ${kindOf(value)}.`,
      'Add name="…".',
    );
  } else {
    for (const [key, item] of Object.entries(value)) {
      session.budget.spend(4);
      scope.variables.set(key, item);
      expansion.declared.add(key);
    }
  }
}

function convert(text: string, type: string | undefined, at: Place, reporter: Reporter): unknown {
  if (type === undefined) return guess(text, at, reporter);
  if (type === "undefined") return undefined;
  if (type === "buffer") return new TextEncoder().encode(text);
  const value =
    type === "array" || type === "object" ? parseJson(text, `The ${type}`) : convertScalar(text, type, at, reporter);
  if (value !== undefined) return value;
  throw new Refusal("bad-let", `${quote(text)} is not of type ${type}.`, "Correct the value or the type.");
}

function guess(text: string, at: Place, reporter: Reporter): unknown {
  const trimmed = text.trim();
  const word = trimmed.length < 10 ? trimmed.toLowerCase() : "other";
  if (Object.hasOwn(WORDS, word)) return WORDS[word];
  const json = tryJson(text);
  if (typeof json !== "number" || exactNumber(trimmed) !== undefined) return json ?? text;
  // Digits that a number cannot hold make an id, not a quantity.
  if (trimmed.length > SAFE_DIGITS || !Number.isFinite(json)) return text;
  reporter.warn(at, "retyped", `${trimmed} is read as the number ${json}. Add type="string" to keep it as written.`);
  return json;
}

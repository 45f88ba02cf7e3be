import { didYouMean, quote } from "../diagnostics.js";
import type { Prompt } from "../types.js";
import { type Dictionary, isDictionary, kindOf, own } from "../values.js";
import type { Report } from "./report.js";

/** What a parameter takes: a kind of value, or one of some words. */
type ValueType = "number" | "boolean" | "text" | "texts" | "list" | "object" | readonly string[];

export interface ParameterRules {
  /** The API's name in messages. */
  readonly api: string;
  readonly types: Readonly<Record<string, ValueType>>;
  /** What other APIs and SDKs call its parameters. */
  readonly otherNames: Readonly<Record<string, string>>;
  /** Turns a parameter that was written as a word into the shape that the API takes. */
  readonly shorthands: Readonly<Record<string, (word: string) => unknown>>;
}

const WANTED = {
  number: "a number",
  boolean: "true or false",
  text: "text",
  texts: "text or a list of texts",
  list: "a JSON array",
  object: "a JSON object",
};

/** `<runtime>` in the API's names. What the API would refuse is left out, and reported. */
export function parametersFor(runtime: Prompt["runtime"], rules: ParameterRules, report: Report): Dictionary {
  const parameters: Dictionary = {};
  for (const [written, given] of Object.entries(runtime ?? {})) {
    const snakeCase = written.replace(/(?<=[a-z\d])[A-Z]/g, "_$&").toLowerCase();
    // It chooses the API, and is no part of any request.
    if (snakeCase === "provider") continue;
    const name = own(rules.otherNames, snakeCase) ?? snakeCase;
    const type = own(rules.types, name);
    if (type === undefined) {
      // top_k is another API's parameter, and no slip for top_p.
      const suggestion = name === "top_k" ? "" : didYouMean(name, Object.keys(rules.types));
      const fix = suggestion || "Add it to the body yourself if your server takes it.";
      report(
        "unsupported-parameter",
        `${rules.api} has no parameter ${quote(written)}, so it is left out. ${fix}`,
        runtime,
      );
      continue;
    }
    const shorthand = own(rules.shorthands, name);
    const expanded = shorthand && typeof given === "string" ? shorthand(given) : undefined;
    const value = expanded ?? asType(given, type);
    if (value !== undefined) parameters[name] = value;
    else {
      const wanted = typeof type === "string" ? WANTED[type] : `one of: ${type.join(", ")}`;
      const found = typeof given === "string" ? quote(given) : kindOf(given);
      report("unsupported-parameter", `${written} cannot be ${found}, so it is left out. Give ${wanted}.`, runtime);
    }
  }
  return parameters;
}

/** Undefined when the value is not of the type. `<runtime>` reads digits as a number, so those may be meant as text. */
function asType(value: unknown, type: ValueType): unknown {
  switch (type) {
    case "number":
    case "boolean":
      return typeof value === type ? value : undefined;
    case "text":
      return typeof value === "object" ? undefined : String(value);
    case "texts": {
      if (!Array.isArray(value)) return asType(value, "text");
      const texts = value.map((item) => asType(item, "text"));
      return texts.includes(undefined) ? undefined : texts;
    }
    case "list":
      return Array.isArray(value) ? value : undefined;
    case "object":
      return isDictionary(value) ? value : undefined;
    default:
      return type.find((word) => word === value);
  }
}

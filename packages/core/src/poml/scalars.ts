import { type Place, quote, type Reporter } from "./diagnostics.js";
import { own } from "./values.js";

/** The number that a text spells, unless reading it as one would change it, as with `007` or `1.10`. */
export function exactNumber(text: string): number | undefined {
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : undefined;
}

export function parseBoolean(text: string): boolean | undefined {
  return own({ true: true, 1: true, false: false, 0: false }, text.trim().toLowerCase());
}

/** Text as the type that an author named, or undefined when it is not of that type. */
export function convertScalar(text: string, type: string, at: Place, reporter: Reporter): unknown {
  if (type === "boolean") return parseBoolean(text);
  if (!/^(integer|float|number)$/.test(type)) return own({ string: text, null: null }, type);
  const number = type === "integer" ? Number.parseInt(text, 10) : Number.parseFloat(text);
  if (Number.isNaN(number)) return undefined;
  if (Number.isNaN(Number(text))) {
    reporter.warn(
      at,
      "partial-number",
      `${quote(text)} is read as ${number}. Write only the number, or use type="string".`,
    );
  }
  return number;
}

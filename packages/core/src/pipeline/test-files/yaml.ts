import { load, loadAll, Type } from "js-yaml";
import { messageOf } from "../../kernel/index.js";
import { withAliasesExpanded, YAML_SCHEMA } from "../../kernel/yaml.js";
import { invalidTests } from "../trials/validate.js";
import { asText } from "../trials/values.js";

/** A postcode, a telephone number or a long id. */
const CODE = /^(?:[0+]\d+|\d{16,})$/;

const NUMBERS_AS_WRITTEN = YAML_SCHEMA.extend({
  implicit: ["int", "float"].map(
    (name) => new Type(`tag:yaml.org,2002:${name}`, { kind: "scalar", resolve: (text) => /\d/.test(text) }),
  ),
});

/**
 * Whether a number has to stay as it was written: `10.50` must not reach the model, or a check, as `10.5`.
 * A schema needs real numbers, and so does POML, which can compute with them.
 */
function isText(value: number, source: string, keys: readonly string[], isPoml: boolean): boolean {
  if (String(value) === source) return false;
  return keys.includes("vars") ? !isPoml || CODE.test(source) : keys.at(-1) === "value" || keys.at(-1) === "input";
}

/** `written` is the same document with its numbers left as text. */
function withWrittenNumbers(value: unknown, written: unknown, keys: readonly string[], isPoml: boolean): unknown {
  if (typeof value === "number" && typeof written === "string")
    return isText(value, written, keys, isPoml) ? written : value;
  if (typeof value !== "object" || value === null) return value;
  const inner = (item: unknown, key: string | number, path: readonly string[]): unknown =>
    withWrittenNumbers(item, Reflect.get(Object(written), key), path, isPoml);
  if (Array.isArray(value)) return value.map((item, index) => inner(item, index, keys));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item, key, [...keys, key])]));
}

/** JSON is YAML too. Several documents give one list. */
export function parseYaml(text: string, path: string, isPoml: boolean): unknown {
  try {
    const written = loadAll(text, undefined, { schema: NUMBERS_AS_WRITTEN });
    const values = loadAll(text, undefined, { schema: YAML_SCHEMA }).map((document, index) =>
      withWrittenNumbers(withAliasesExpanded(document), written[index], [], isPoml),
    );
    const filled = values.filter((value) => value !== null);
    return filled.length === 1 ? filled[0] : filled.flat();
  } catch (error) {
    throw invalidTests(`${path} cannot be read: ${messageOf(error).split("\n")[0]?.replace(/:$/, "")}`);
  }
}

/** A schema may be written in YAML. One that cannot be read is left for validation to refuse. */
export function schemaAsJson(text: string): string {
  try {
    return asText(withAliasesExpanded(load(text, { schema: YAML_SCHEMA })));
  } catch {
    return text;
  }
}

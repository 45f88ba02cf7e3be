import { isPair, parseAllDocuments, parseDocument, type Scalar, visit } from "yaml";
import { messageOf } from "../../kernel/index.js";
import { invalidTests, MAX_TESTS } from "../trials/validate.js";
import { asText } from "../trials/values.js";

/** A postcode, a telephone number or a long id. */
const CODE = /^(?:[0+]\d+|\d{16,})$/;

/**
 * Whether a number has to stay as it was written: `10.50` must not reach the model, or a check, as `10.5`.
 * A schema needs real numbers, and so does POML, which can compute with them.
 */
function isText({ value, source = "" }: Scalar, keys: readonly string[], isPoml: boolean): boolean {
  if (typeof value !== "number" || String(value) === source) return false;
  return keys.includes("vars") ? !isPoml || CODE.test(source) : keys.at(-1) === "value" || keys.at(-1) === "input";
}

/** JSON is YAML too. Several documents give one list. */
export function parseYaml(text: string, path: string, isPoml: boolean): unknown {
  try {
    const values = parseAllDocuments(text, { merge: true, logLevel: "silent" }).map((document) => {
      const [error] = document.errors;
      if (error) throw error;
      visit(document, {
        Scalar(_, node, ancestors) {
          const keys = ancestors.filter(isPair).map(({ key }) => String(key));
          if (isText(node, keys, isPoml)) node.value = node.source;
        },
      });
      return document.toJS({ maxAliasCount: 100 * MAX_TESTS }) as unknown;
    });
    const filled = values.filter((value) => value !== null);
    return filled.length === 1 ? filled[0] : filled.flat();
  } catch (error) {
    throw invalidTests(`${path} cannot be read: ${messageOf(error).split("\n")[0]?.replace(/:$/, "")}`);
  }
}

/** A schema may be written in YAML. One that cannot be read is left for validation to refuse. */
export function schemaAsJson(text: string): string {
  const schema = parseDocument(text);
  return schema.errors.length > 0 ? text : asText(schema.toJS());
}

import { parseJson, required } from "../components/props.js";
import { quote } from "../diagnostics.js";
import { bind, type Scope, UNKNOWN } from "../expression/scope.js";
import { Refusal } from "../kernel.js";
import { ownTagHint } from "../syntax/meta.js";
import { type ElementNode, isBlank, type Template } from "../syntax/nodes.js";
import { type Dictionary, isDictionary, kindOf, toData } from "../values.js";
import { evaluate, printed, propsOf } from "./evaluate.js";
import type { Expansion } from "./expansion.js";

export function runOutputSchema(node: ElementNode, scope: Scope, expansion: Expansion): void {
  propsOf(node, scope, expansion);
  const schema = schemaOf(node, scope, expansion);
  if (expansion.meta.schema && !expansion.hasGuessed) {
    throw new Refusal("repeated-tag", "A prompt has one <output-schema> at most.", "Remove one, or choose with if.");
  }
  if (!schema) return;
  expansion.meta.schema = schema;
  expansion.session.places.set(schema, node);
}

export function runToolDefinition(node: ElementNode, scope: Scope, expansion: Expansion): void {
  const { props, incomplete } = propsOf(node, scope, expansion);
  const parameters = schemaOf(node, scope, expansion);
  if (incomplete) return;
  const name = required(props.name || undefined, "name", node.tag);
  if (!parameters) return;
  expansion.meta.tools ??= [];
  const { tools } = expansion.meta;
  expansion.session.budget.spend(tools.length);
  if (!expansion.hasGuessed && tools.some((tool) => tool.name === name)) {
    throw new Refusal("repeated-tool", `Two tools are named ${quote(name)}.`, "Rename one.");
  }
  const { description } = props;
  const tool = { type: "function", name, ...(description === undefined ? {} : { description }), parameters } as const;
  tools.push(tool);
  expansion.session.places.set(tool, node);
}

/** Undefined when an expression in it has failed. */
function schemaOf(node: ElementNode, scope: Scope, expansion: Expansion): Dictionary | undefined {
  const { budget, loads } = expansion.session;
  const body = node.children as Template;
  const [only, ...more] = body.filter((part) => !isBlank(part));
  if (only === undefined) {
    throw new Refusal(
      "bad-schema",
      `<${node.tag}> is empty.`,
      `Put a schema in it, such as {"type": "object"}. ${ownTagHint(node.tag)}`,
    );
  }
  let value: unknown;
  if (typeof only === "string" || more.length > 0) value = jsonText(body, scope, expansion);
  else if (!only.expression?.names.has("z")) value = evaluate(only, scope, expansion);
  else {
    const { zodFacade, toJsonSchema } = loads.now("zod", () => import("../expression/zod.js"));
    value = toJsonSchema(evaluate(only, bind(scope, "z", zodFacade(budget)), expansion));
  }
  if (value === UNKNOWN) return undefined;
  if (typeof value === "string") {
    budget.spend(value.length / 4);
    value = parseJson(value, `The body of <${node.tag}>`);
  }
  if (isDictionary(value)) return toData(value, budget) as Dictionary;
  throw new Refusal(
    "bad-schema",
    `<${node.tag}> gives ${kindOf(value)}.`,
    "Give a JSON Schema object or a Zod schema.",
  );
}

/** A value that lands inside a JSON string is escaped, so that its quotes and line breaks stay text. */
function jsonText(body: Template, scope: Scope, expansion: Expansion): unknown {
  let inString = false;
  const texts = body.map((part) => {
    if (typeof part === "string") {
      for (const [mark] of part.matchAll(/\\.|"/gs)) if (mark === '"') inString = !inString;
      return part;
    }
    const text = printed(part, scope, expansion);
    return inString && text !== undefined ? JSON.stringify(text).slice(1, -1) : text;
  });
  return texts.includes(undefined) ? UNKNOWN : texts.join("");
}

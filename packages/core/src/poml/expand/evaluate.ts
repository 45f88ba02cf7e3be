import { cast, type Props } from "../components/props.js";
import { didYouMean, quote } from "../diagnostics.js";
import { MissingName, type Scope, UNKNOWN, visibleVariables } from "../expression/scope.js";
import { Refusal } from "../kernel.js";
import { ownTagHint } from "../syntax/meta.js";
import type { Attribute, ElementNode, Interpolation, Template } from "../syntax/nodes.js";
import { type Dictionary, toText } from "../values.js";
import type { Expansion } from "./expansion.js";

const FAILURE_STEPS = 200;

/** The expression's value, or `UNKNOWN` once its failure has been reported. */
export function evaluate(part: Interpolation, scope: Scope, expansion: Expansion): unknown {
  const { expression } = part;
  if (!expression) return UNKNOWN;
  const { budget } = expansion.session;
  try {
    budget.spend(expression.steps);
    return expression.evaluate(scope);
  } catch (thrown) {
    if (thrown instanceof MissingName) reportMissing(thrown, part, expansion);
    else expansion.reporter.caught(part, thrown);
    budget.spend(FAILURE_STEPS);
    return UNKNOWN;
  }
}

function reportMissing({ name, scope }: MissingName, part: Interpolation, { tolerant, reporter }: Expansion): void {
  if (tolerant) return;
  const visible = visibleVariables(scope);
  // Its own `let` or loop failed, and that has been reported.
  if (visible.has(name)) return;
  const fix = `Pass it in the context or NAME.context.json, set it with <let>, put it in quotes if it is text, or give it a fallback with ??.`;
  reporter.error(part, "undefined-name", `${quote(name)} is not defined. ${didYouMean(name, visible.keys())}${fix}`);
}

/** What an expression prints, or undefined when it has no value. */
export function printed(part: Interpolation, scope: Scope, expansion: Expansion): string | undefined {
  const value = evaluate(part, scope, expansion);
  if (value === UNKNOWN) return undefined;
  if (value === undefined && part.expression?.readsProperty) {
    const message = `${quote(part.expression.text)} is undefined, so it prints nothing. Check the key, or add ?? "" if it may be absent.`;
    expansion.reporter.warn(part, "undefined-value", message);
  }
  try {
    const text = toText(value, expansion.session.budget);
    expansion.session.budget.spendText(text.length);
    return text;
  } catch (thrown) {
    expansion.reporter.caught(part, thrown);
    return undefined;
  }
}

/** One expression keeps its type; anything else becomes text. */
export function templateValue(template: Template, scope: Scope, expansion: Expansion): unknown {
  const [first] = template;
  if (template.length === 1 && typeof first === "object") return evaluate(first, scope, expansion);
  const texts = template.map((part) => (typeof part === "string" ? part : printed(part, scope, expansion)));
  if (texts.includes(undefined)) return UNKNOWN;
  expansion.session.budget.spendText(texts.reduce((sum, text) => sum + (text?.length ?? 0), 0));
  return texts.join("");
}

/** The element's own attributes, and whether any of them has no value. */
export function propsOf(node: ElementNode, scope: Scope, expansion: Expansion): { props: Props; incomplete: boolean } {
  const constant = expansion.constantProps.get(node);
  if (constant) return { props: constant, incomplete: false };
  const props: Dictionary = {};
  let incomplete = false;
  for (const attribute of node.attributes) {
    const value = attributeValue(node, attribute, scope, expansion);
    if (value === UNKNOWN) incomplete = true;
    else if (value !== undefined) props[attribute.name] = value;
  }
  const isConstant = node.attributes.every(({ value }) => value.every((part) => typeof part === "string"));
  if (isConstant && !incomplete) expansion.constantProps.set(node, props);
  return { props, incomplete };
}

function attributeValue(node: ElementNode, attribute: Attribute, scope: Scope, expansion: Expansion): unknown {
  const { name, value: template } = attribute;
  const type = node.component.attributes[name] ?? "string";
  const value = templateValue(template, scope, expansion);
  if (value === UNKNOWN || value === undefined) return value;
  if (value === null) return type === "json" || type === "code" ? null : undefined;
  if (value === "" && (Array.isArray(type) || type === "number" || type === "boolean")) return undefined;
  try {
    const written = template.length > 1 || typeof template[0] === "string";
    return cast(name, type, value, written, expansion.session.budget);
  } catch (thrown) {
    // Authors' own tags often have a `type`.
    const mayBeOwnTag = name === "type" && !node.component.directive && thrown instanceof Refusal;
    if (mayBeOwnTag)
      expansion.reporter.error(attribute, thrown.code, `${thrown.message} ${thrown.fix} ${ownTagHint(node.tag)}`);
    else expansion.reporter.caught(attribute, thrown);
    return UNKNOWN;
  }
}

import type { Budget } from "../budget.js";
import { didYouMean, type Place, quote, type Reporter, SUGGESTION_STEPS } from "../diagnostics.js";
import type { Stylesheet } from "../expand/expansion.js";
import { type Dictionary, isDictionary, merge, own } from "../values.js";
import { attributeNamed, COMPONENTS, type Component, namesOf } from "./catalog.js";
import { cast, type Props } from "./props.js";

/** An element's attributes over the defaults that the stylesheet gives it. */
export type Style = (component: Component, props: Props) => Props;

interface Rule {
  readonly names: string[];
  readonly classes: string[];
  readonly defaults: Dictionary;
  readonly at: Place;
}

const selectorNames = (component: Component): string[] => namesOf(component).map((name) => name.toLowerCase());

export function compileStyle(sheets: readonly Stylesheet[], reporter: Reporter, budget: Budget): Style {
  const rules = rulesOf(sheets, reporter, budget);
  if (rules.length === 0) return (_component, props) => props;
  const known = new Map<string, Dictionary>();

  function defaultsFor(component: Component, className: string): Dictionary {
    const [names, classes] = [selectorNames(component), className.split(/\s+/)];
    let merged: Dictionary = {};
    for (const rule of rules) {
      budget.spend(2 + rule.names.length + rule.classes.length * classes.length);
      if (!rule.names.every((name) => names.includes(name)) || !rule.classes.every((name) => classes.includes(name)))
        continue;
      for (const [key, value] of Object.entries(rule.defaults)) {
        budget.spend(32);
        const name = attributeNamed(component, key);
        if (name === undefined || value === null || value === undefined || value === "") continue;
        try {
          merged = merge(merged, { [name]: cast(name, component.attributes[name] ?? "string", value, true, budget) });
        } catch (thrown) {
          reporter.caught(rule.at, thrown);
        }
      }
    }
    return merged;
  }

  return (component, props) => {
    const key = `${component.name} ${props.className ?? ""}`;
    const defaults = known.get(key) ?? defaultsFor(component, props.className ?? "");
    known.set(key, defaults);
    const styled = { ...defaults };
    for (const [name, value] of Object.entries(props)) {
      const under = styled[name];
      if (value !== undefined) styled[name] = isDictionary(under) && isDictionary(value) ? merge(under, value) : value;
    }
    return styled;
  };
}

/** Lighter rules first, so that heavier ones are merged over them. */
function rulesOf(sheets: readonly Stylesheet[], reporter: Reporter, budget: Budget): Rule[] {
  const merged = sheets.reduce<Dictionary>((all, { rules }) => merge(all, rules), {});
  const rules = Object.entries(merged).flatMap(([selector, defaults]): Rule[] => {
    const at = sheets.findLast(({ rules }) => own(rules, selector) !== undefined)?.at;
    if (!at) return [];
    if (!isDictionary(defaults)) {
      reporter.error(at, "bad-stylesheet", `The rule ${quote(selector)} is no object. Write {"attribute": value}.`);
      return [];
    }
    const terms = selector.split(/\s+/).filter((term) => term !== "" && term !== "*");
    const names = terms.filter((term) => !term.startsWith(".")).map((name) => name.toLowerCase());
    const classes = terms.filter((term) => term.startsWith(".")).map((term) => term.slice(1));
    budget.spend(SUGGESTION_STEPS * (terms.length + Object.keys(defaults).length));
    const problem = problemWith(names, Object.keys(defaults));
    if (problem) reporter.warn(at, "unused-style", `In the rule ${quote(selector)}, ${problem}`, selector);
    return [{ names, classes, defaults, at }];
  });
  const weight = ({ names, classes }: Rule): number => names.length + 2 * classes.length;
  return rules.sort((a, b) => weight(a) - weight(b));
}

function problemWith(names: readonly string[], keys: readonly string[]): string | undefined {
  const all = Object.values(COMPONENTS).filter(({ directive }) => !directive);
  const matched = all.filter((component) => names.every((name) => selectorNames(component).includes(name)));
  if (matched.length === 0) {
    const hint = names.length === 1 ? didYouMean(names.join(""), all.flatMap(selectorNames)) : "";
    return `no component matches. ${hint}A selector's terms must all match one element.`;
  }
  const unknown = keys.find((key) => !matched.some((component) => attributeNamed(component, key)));
  if (unknown === undefined) return undefined;
  const known = matched.flatMap(({ attributes }) => Object.keys(attributes));
  return `the attribute ${quote(unknown)} is unknown, so it is ignored. ${didYouMean(unknown, known) || "Remove it."}`;
}

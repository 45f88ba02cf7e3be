import { componentFor, tagNames } from "../components/catalog.js";
import { badAttribute } from "../components/props.js";
import { didYouMean, quote, SUGGESTION_STEPS } from "../diagnostics.js";
import { type Scope, UNKNOWN } from "../expression/scope.js";
import { Refusal } from "../kernel.js";
import { applyComponents, termsIn } from "../syntax/meta.js";
import type { ElementNode } from "../syntax/nodes.js";
import { put, toText, tryJson } from "../values.js";
import { WARNING_CODES } from "../warning-codes.js";
import { propsOf, templateValue } from "./evaluate.js";
import type { Expansion } from "./expansion.js";

const LANGUAGE_VERSION = "0.0.9";

export function runMeta(node: ElementNode, scope: Scope, expansion: Expansion): void {
  const {
    type,
    minVersion,
    maxVersion,
    components = "",
    keepLines,
    ignoreWarnings = "",
  } = propsOf(node, scope, expansion).props;
  if (type !== undefined) {
    throw badAttribute("<meta> takes no type.", "Use <output-schema>, <tool-definition> or <runtime> instead.");
  }
  if ((minVersion && compareTo(minVersion) < 0) || (maxVersion && compareTo(maxVersion) > 0)) {
    throw new Refusal(
      "unsupported-version",
      `The document needs POML version ${minVersion ?? "0"} to ${maxVersion ?? "any"}, and this is ${LANGUAGE_VERSION}.`,
      "Widen minVersion or maxVersion if it works with this one.",
    );
  }
  expansion.session.budget.spend(components.length + ignoreWarnings.length);
  expansion.keepLines = keepLines ?? expansion.keepLines;
  expansion.reporter.ignore(termsIn(ignoreWarnings));
  applyComponents(components, expansion.disabled);
  checkComponents(components, node, expansion);
  checkWarningCodes(ignoreWarnings, node, expansion);
}

/** Any tag can be declared, so one that POML lacks is a slip only if it is unused and near one that POML has. */
function checkComponents(components: string, node: ElementNode, { reporter, session }: Expansion): void {
  for (const term of termsIn(components)) {
    const tag = term.replace(/^[+-]/, "");
    if (tag !== term && componentFor(tag)) continue;
    session.budget.spend(SUGGESTION_STEPS + node.source.text.length / 64);
    const suggestion = componentFor(tag) ? "" : didYouMean(tag, tagNames());
    if (tag !== term && (!suggestion || node.source.text.includes(`<${tag}`))) continue;
    const fix = "Write -tag for a tag that stays text, or +tag to undo that.";
    reporter.warn(node, "bad-attribute", `components cannot use ${quote(term)}. ${suggestion}${fix}`, term);
  }
}

function checkWarningCodes(codes: string, node: ElementNode, { reporter, session }: Expansion): void {
  for (const code of termsIn(codes)) {
    if (WARNING_CODES.includes(code)) continue;
    session.budget.spend(SUGGESTION_STEPS);
    const fix = `${didYouMean(code, WARNING_CODES)}Lint prints each warning's code. An error cannot be silenced.`;
    reporter.warn(node, "bad-attribute", `No warning has the code ${quote(code)}. ${fix}`, code);
  }
}

/** Negative when the language's version is the older one. */
function compareTo(version: string): number {
  if (!/^v?\d+(\.\d+)*([-+].*)?$/.test(version))
    throw badAttribute(`${quote(version)} is no version.`, "Write it as 0.0.9.");
  const theirs = version.replace("v", "").split(".");
  const differences = LANGUAGE_VERSION.split(".").map(
    (ours, at) => Number(ours) - Number.parseInt(theirs[at] ?? "0", 10),
  );
  return differences.find(Boolean) ?? 0;
}

export function runRuntime(node: ElementNode, scope: Scope, expansion: Expansion): void {
  const runtime = {};
  for (const { name, value: template } of node.attributes) {
    const value = templateValue(template, scope, expansion);
    if (value === UNKNOWN || value === undefined || value === null) continue;
    const text = toText(value, expansion.session.budget);
    expansion.session.budget.spend(8 + text.length / 4);
    put(
      runtime,
      name.replace(/-([a-z])/g, (_all, letter: string) => letter.toUpperCase()),
      parameter(text),
    );
  }
  if (expansion.meta.runtime) {
    expansion.reporter.warn(
      node,
      "repeated-tag",
      "This <runtime> replaces the earlier one whole. Merge them to keep both.",
    );
  }
  expansion.meta.runtime = runtime;
  expansion.session.places.set(runtime, node);
}

function parameter(text: string): unknown {
  const isDecimal = /^-?(0|[1-9]\d{0,14})?(\.\d+)?$/.test(text) && /\d/.test(text);
  if (isDecimal) return Number(text);
  return /^(true$|false$|\s*[[{])/.test(text) ? (tryJson(text) ?? text) : text;
}

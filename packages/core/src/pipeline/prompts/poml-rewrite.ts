import type { Diagnostic, LintResult, ParsedElement, ParsedNode } from "../../poml/index.js";
import { describeDiagnostic } from "./render.js";
import type { PomlEngine, PromptSource } from "./source.js";

/** Elements that the program around the prompt relies on. */
const INTERFACE_COMPONENTS = ["output-schema", "tool-definition", "runtime", "meta"];

export interface PomlComparison {
  violations: string[];
  /** What lint warns of in the rewrite, and did not before. */
  warnings: string[];
}

function elementsOf(node: ParsedNode): ParsedElement[] {
  return typeof node === "string" || node.type !== "element" ? [] : [node, ...node.children.flatMap(elementsOf)];
}

/** A node without its layout and its place in the file. */
function contentOf(node: ParsedNode): string {
  if (typeof node === "string") return node.replace(/\s+/g, "");
  if (node.type === "expression") return `{{${contentOf(node.code)}}}`;
  const attributes = Object.entries(node.attributes).map(([name, value]) => `${name}=${value.map(contentOf).join("")}`);
  return `<${node.component} ${attributes.sort().join(" ")}>${node.children.map(contentOf).join("")}</>`;
}

/** What a rewrite has to keep: each by its identity, with its name in a message. */
function fixedParts(root: ParsedElement): Map<string, string> {
  const parts = new Map<string, string>();
  for (const element of elementsOf(root)) {
    const src = element.attributes.src?.map((part) => (typeof part === "string" ? part : `{{${part.code}}}`)).join("");
    if (src) parts.set(`${element.component} ${src.replace(/^\.\//, "")}`, `<${element.tag} src="${src}">`);
    else if (INTERFACE_COMPONENTS.includes(element.component)) parts.set(contentOf(element), `<${element.tag}>`);
  }
  return parts;
}

/** Lines move in a rewrite, so diagnostics are told apart by their code and counted. */
function newDiagnostics(before: LintResult, after: LintResult, severity: Diagnostic["severity"]): string[] {
  const count = ({ diagnostics }: LintResult, code: string): number =>
    diagnostics.filter((each) => each.code === code).length;
  return after.diagnostics
    .filter((each) => each.severity === severity && count(after, each.code) > count(before, each.code))
    .map(describeDiagnostic);
}

/** A POML rewrite must lint clean, and keep the variables, files, schema and tools of the text that it rewrites. */
export async function comparePoml(
  before: string,
  after: string,
  { files, path: file }: PromptSource,
  poml: PomlEngine,
): Promise<PomlComparison> {
  const [old, rewritten] = [await poml.lint(before, { files, file }), await poml.lint(after, { files, file })];
  const used = (result: LintResult): string[] => [...result.variables, ...result.optionalVariables];
  const [oldRoot, newRoot] = [poml.parse(before).root, poml.parse(after).root];
  const [oldParts, newParts] = [fixedParts(oldRoot), fixedParts(newRoot)];
  const hasMarkup = (root: ParsedElement): boolean => elementsOf(root).length > 1;

  const violations = [
    ...newDiagnostics(old, rewritten, "error").map((error) => `The POML has an error. ${error}`),
    ...(hasMarkup(oldRoot) && !hasMarkup(newRoot) ? ["The rewrite is no longer POML. Keep its tags."] : []),
    ...(after.trimStart().startsWith("```") ? ["The POML is inside a code fence. Leave the fence out."] : []),
    ...used(old)
      .filter((name) => !used(rewritten).includes(name))
      .map((name) => `The rewrite drops the variable ${name}. Keep it.`),
    ...rewritten.variables
      .filter((name) => !old.variables.includes(name))
      .map((name) => `The rewrite needs a value for ${name}, which the prompt's callers need not give. Leave it out.`),
    ...[...oldParts]
      .filter(([identity]) => !newParts.has(identity))
      .map(([, name]) => `The rewrite drops or changes ${name}. Keep it exactly as it was.`),
    ...[...newParts]
      .filter(([identity, name]) => !oldParts.has(identity) && ![...oldParts.values()].includes(name))
      .map(([, name]) => `The rewrite adds ${name}, which changes what the prompt reads or returns. Leave it out.`),
  ];
  return { violations, warnings: newDiagnostics(old, rewritten, "warning") };
}

// An `if`, a conditional expression and an arm of a `switch`, as one shape.
import type { Code } from "../../syntax/index.js";
import { statementsOf, type Tree } from "./tree.js";

const SWITCHES = [
  ...["switch_statement", "switch_expression", "expression_switch_statement"],
  ...["match_statement", "match_expression", "when_expression", "case"],
];
const ARMS = [
  ...["switch_case", "switch_section", "switch_rule", "switch_block_statement_group", "switch_expression_arm"],
  ...["case_clause", "case_statement", "expression_case"],
  ...["match_arm", "match_conditional_expression", "when", "when_entry"],
];
const LABELS = ["switch_label", "pattern"];
const ARROWS = [":", "=>", "->"];

export interface Branch {
  code: Code;
  /** An `if` has one condition, and an arm its labels. */
  conditions: Code[];
  /** What an arm's labels are compared with. */
  subject?: Code | undefined;
  body: Code[];
  otherwise: Code[];
}

function armOf(tree: Tree, code: Code): Branch {
  const arrow = code.node.children.find(({ type }) => ARROWS.includes(type));
  const isLabel = ({ node }: Code): boolean => LABELS.includes(node.type) || node.end <= (arrow?.start ?? 0);
  const first = tree.ancestors(code).find(({ node }) => SWITCHES.includes(node.type))?.parts[0];
  const subject = first?.node.type === "when_subject" ? first.parts[0] : first;
  const isList = ({ node }: Code): boolean => ["expression_list", "match_condition_list"].includes(node.type);
  return {
    code,
    conditions: code.parts.filter(isLabel).flatMap((label) => (isList(label) ? label.parts : label)),
    subject: subject && ARMS.includes(subject.node.type) ? undefined : subject,
    body: code.parts.filter((part) => !isLabel(part)).flatMap(statementsOf),
    otherwise: [],
  };
}

export function branchOf(tree: Tree, code: Code): Branch | undefined {
  const { kind, node, parts } = code;
  if (kind === "other" && ARMS.includes(node.type)) return armOf(tree, code);
  // Python writes the value before the condition.
  const isBackwards = kind === "other" && node.type === "conditional_expression";
  if (!isBackwards && (kind !== "if" || node.type.startsWith("while"))) return undefined;
  const [condition, body, ...rest] = isBackwards ? [parts[1], parts[0], parts[2]] : parts;
  if (!condition) return undefined;
  return { code, conditions: [condition], body: statementsOf(body), otherwise: rest.flatMap(statementsOf) };
}

export function branchesIn(tree: Tree): Branch[] {
  return tree.all.flatMap((code) => branchOf(tree, code) ?? []);
}

import type { Import, LanguageSyntax, Shape } from "../language.js";
import * as shape from "../shapes.js";
import type { SyntaxNode } from "../tree.js";

const call: Shape = (node, read) => {
  const code = shape.call("method", "arguments", "receiver")(node, read);
  const block = node.children.find(({ field }) => field === "block");
  if (block) return { ...code, parts: [...code.parts, read(block)] };
  // `cart.total` and `cart.total()` are the same.
  return code.parts.length === 1 && code.parts[0]?.kind === "member" ? code.parts[0] : code;
};

/** A body with `rescue` is a `try`. */
const body: Shape = (node, read) => {
  const parts = node.namedChildren.filter(({ type }) => type !== "heredoc_body").map(read);
  const handlers = parts.filter(({ kind }) => kind === "catch");
  const block = shape.make(
    "block",
    node,
    parts.filter(({ kind }) => kind !== "catch"),
  );
  return handlers.length > 0 ? shape.make("try", node, [block, ...handlers]) : block;
};

const unless: Shape = (node, read) => {
  const { parts } = shape.branch(node, read);
  return shape.make("if", node, [shape.make("operator", node, parts.slice(0, 1), "!"), ...parts.slice(1)]);
};

/** A heredoc's text follows the statement that names it. */
const heredoc: Shape = (node) => {
  for (let holder = node.parent; holder; holder = holder.parent) {
    const found = holder.children.find(({ type, start }) => type === "heredoc_body" && start >= node.end);
    if (!found) continue;
    const lines = found.text.split("\n").slice(1, -1);
    return shape.text(node, lines.map((line) => line.trim()).join("\n"));
  }
  return shape.text(node, "");
};

const quoted: Shape = (node, read) =>
  shape.joined(
    node,
    node.namedChildren.map((child) =>
      child.type === "interpolation" ? read(child) : shape.text(child, shape.unescaped(child.text)),
    ),
  );

function imports(root: SyntaxNode): Import[] {
  return root.descendants("call").flatMap((node) => {
    const method = node.child("method")?.text ?? "";
    const path = node.child("arguments")?.child("string")?.text.slice(1, -1);
    if (!path || !["require", "require_relative"].includes(method)) return [];
    const from = method === "require_relative" && !path.startsWith(".") ? `./${path}` : path;
    return { from, names: [], line: node.line };
  });
}

export const ruby: LanguageSyntax = {
  grammar: () => "ruby",
  shapes: {
    ...shape.each(["body_statement", "block_body", "begin", "then", "else", "do", "ensure"], body),
    ...shape.each(["parenthesized_statements", "interpolation", "in"], shape.inner),
    ...shape.each(["array", "hash", "string_array", "symbol_array", "left_assignment_list"], shape.as("list")),
    ...shape.each(["bare_string", "bare_symbol", "delimited_symbol"], quoted),
    ...shape.each(["binary", "unary", "element_reference"], shape.operator),
    ...shape.each(["method", "singleton_method", "block", "do_block"], shape.func),
    ...shape.each(["class", "module"], shape.type("superclass")),
    ...shape.each(["if", "elsif", "if_modifier", "conditional", "while"], shape.branch),
    ...shape.each(["unless", "unless_modifier"], unless),
    string: (node, read) => (node.text.startsWith("%") ? quoted : shape.string("interpolation"))(node, read),
    simple_symbol: (node) => shape.make("literal", node, [], node.text),
    hash_key_symbol: shape.name,
    heredoc_beginning: heredoc,
    regex: (node) => shape.make("literal", node, [], node.text),
    lambda: shape.only(-1),
    pair: shape.as("pair"),
    call,
    scope_resolution: shape.member,
    assignment: shape.assign("left", "right"),
    for: shape.as("loop", "pattern", "value", "body"),
    rescue: shape.handler,
    return: shape.as("return"),
  },
  imports,
  isPublic: ({ node }) => {
    const sections = node.parent?.children.filter(({ type, start }) => type === "identifier" && start < node.start);
    return node.type !== "method" || !["private", "protected"].includes(sections?.at(-1)?.text ?? "");
  },
  tests: {
    functions: /^test_/,
    calls: ["it", "test", "specify", "example", "scenario", "should", "xit", "fit", "xspecify", "xscenario"],
    suiteCalls: ["describe", "context", "feature", "shared_examples", "xdescribe", "fdescribe", "xcontext", "fcontext"],
    markers: ["skip", "pending", "focus"],
    stoppers: /^(skip|pending|omit|omit_if|omit_unless|exit!?)$/,
  },
};

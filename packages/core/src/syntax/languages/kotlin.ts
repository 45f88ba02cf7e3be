import type { Import, LanguageSyntax, Shape } from "../language.js";
import * as shape from "../shapes.js";
import type { SyntaxNode } from "../tree.js";
import { java } from "./java.js";

/** `test("a") { … }` is one call, with the block as its last argument. */
const call: Shape = (node, read) => {
  const callee = shape.only(0)(node, read);
  const block = node.child("annotated_lambda");
  const args = [...shape.argumentsIn(node, read, "value_arguments"), ...(block ? [read(block)] : [])];
  const isContinued = callee.kind === "call" && !node.child("value_arguments");
  return isContinued ? shape.make("call", node, [...callee.parts, ...args]) : shape.callOf(node, callee, args);
};

/** The grammar reads `assertThrows<Problem> { … }` as two comparisons. */
const binary: Shape = (node, read) => {
  const code = shape.operator(node, read);
  const [left, right] = code.parts;
  const isCall = code.name === ">" && left?.name === "<" && right?.kind === "function";
  return isCall ? shape.make("call", node, [...left.parts, right]) : code;
};

const infix: Shape = (node, read) => {
  const [left, method, ...args] = node.namedChildren.map(read);
  return method ? shape.callOf(node, shape.memberOf(node, left, method), args) : shape.inner(node, read);
};

const lambda: Shape = (node, read) => {
  const list = node.child("lambda_parameters");
  const body = shape.make("block", node, node.namedChildren.filter((child) => child !== list).map(read));
  return { ...shape.make("function", node, [body]), ...shape.parametersOf(list, read) };
};

function imports(root: SyntaxNode): Import[] {
  return root.namedChildren
    .filter(({ type }) => type === "import")
    .map((node) => {
      const [target, alias] = node.namedChildren;
      const path = target?.text.split(".") ?? [];
      const name = node.text.trim().endsWith("*") ? "*" : (path.pop() ?? "");
      return { from: path.join("."), names: [{ name, local: alias?.text ?? name }], line: node.line };
    });
}

export const kotlin: LanguageSyntax = {
  grammar: () => "kotlin",
  shapes: {
    ...shape.each(["block", "class_body", "finally_block"], shape.as("block")),
    ...shape.each(["parenthesized_expression", "function_body", "delegation_specifier", "interpolation"], shape.inner),
    ...shape.each(["string_literal", "multiline_string_literal", "character_literal"], shape.string("interpolation")),
    ...shape.each(["unary_expression", "index_expression", "in_expression"], shape.operator),
    ...shape.each(["function_declaration", "anonymous_function"], shape.func),
    ...shape.each(["class_declaration", "object_declaration"], shape.type("delegation_specifiers")),
    ...shape.each(["call_expression", "constructor_invocation"], call),
    ...shape.each(["if_expression", "while_statement"], shape.branch),
    ...shape.each(["variable_declaration", "as_expression"], shape.only(0)),
    ...shape.each(["annotation", "annotated_lambda"], shape.only(-1)),
    ...shape.each(["navigation_expression", "user_type"], shape.member),
    binary_expression: binary,
    infix_expression: infix,
    lambda_literal: lambda,
    value_argument: shape.argument,
    collection_literal: shape.as("list"),
    property_declaration: shape.declarator,
    assignment: shape.assign("left", "right"),
    for_statement: shape.as("loop"),
    try_expression: shape.as("try"),
    catch_block: shape.handler,
    return_expression: shape.as("return"),
    throw_expression: shape.as("throw"),
  },
  imports,
  isPublic: ({ node }) => !shape.modifiersOf(node).some((word) => word === "private" || word === "internal"),
  tests: {
    ...java.tests,
    calls: ["test", "it", "should", "xtest", "xit", "xshould"],
    suiteCalls: ["describe", "context", "xdescribe", "xcontext"],
  },
};

import type { Import, LanguageSyntax, Shape } from "../language.js";
import * as shape from "../shapes.js";
import type { SyntaxNode } from "../tree.js";

const variables: Shape = (node, read) => shape.make("block", node, node.namedChildren.slice(1).map(read));

/** The type of `Assert.Throws<Problem>(…)` is what is expected, so it counts as the first argument. */
const call: Shape = (node, read) => {
  const callee = node.child("function");
  const generic = callee?.type === "generic_name" ? callee : callee?.child("generic_name");
  const types = generic?.field !== "expression" && /^(Throw|Is|Be)/.test(generic?.text ?? "") ? generic : undefined;
  const expected = types ? shape.argumentsIn(types, read, "type_argument_list") : [];
  const args = [...expected, ...shape.argumentsIn(node, read, "arguments")];
  return shape.callOf(node, shape.part(node, read, "function"), args);
};

const creation: Shape = (node, read) => {
  const args = [...shape.argumentsIn(node, read, "arguments"), ...shape.argumentsIn(node, read, "initializer")];
  return shape.callOf(node, shape.part(node, read, "type"), args);
};

function imports(root: SyntaxNode): Import[] {
  return root.descendants("using_directive").map((node) => ({
    from: node.namedChildren.at(-1)?.text ?? "",
    names: [{ name: "*", local: node.child("name")?.text ?? "*" }],
    line: node.line,
  }));
}

export const csharp: LanguageSyntax = {
  grammar: () => "c_sharp",
  shapes: {
    ...shape.each(["block", "declaration_list", "finally_clause"], shape.as("block")),
    ...shape.each(
      ["expression_statement", "parenthesized_expression", "await_expression", "arrow_expression_clause"],
      shape.inner,
    ),
    ...shape.each(["initializer_expression", "collection_expression", "tuple_expression"], shape.as("list")),
    ...shape.each(
      ["string_literal", "verbatim_string_literal", "raw_string_literal", "interpolated_string_expression"],
      shape.string("interpolation"),
    ),
    ...shape.each(["binary_expression", "prefix_unary_expression"], shape.operator),
    ...shape.each(
      ["method_declaration", "constructor_declaration", "local_function_statement", "lambda_expression"],
      shape.func,
    ),
    ...shape.each(
      ["class_declaration", "interface_declaration", "struct_declaration", "record_declaration", "enum_declaration"],
      shape.type("base_list"),
    ),
    ...shape.each(["argument", "attribute_argument"], shape.argument),
    ...shape.each(["member_access_expression", "qualified_name"], shape.member),
    ...shape.each(["if_statement", "conditional_expression", "while_statement"], shape.branch),
    ...shape.each(["local_declaration_statement", "field_declaration", "namespace_declaration"], shape.only(-1)),
    ...shape.each(
      ["cast_expression", "array_creation_expression", "implicit_array_creation_expression"],
      shape.only(-1),
    ),
    generic_name: shape.only(0),
    interpolation: shape.only(1),
    attribute: shape.call("name", "attribute_argument_list"),
    invocation_expression: call,
    object_creation_expression: creation,
    variable_declaration: variables,
    variable_declarator: shape.declarator,
    property_declaration: shape.assign("name", "value"),
    assignment_expression: shape.assign("left", "right"),
    foreach_statement: shape.as("loop", "left", "right", "body"),
    try_statement: shape.as("try"),
    catch_clause: shape.handler,
    return_statement: shape.as("return"),
    throw_statement: shape.as("throw"),
  },
  imports,
  isPublic: ({ node }) => {
    const declaration = node.type === "variable_declarator" ? (node.parent?.parent ?? node) : node;
    const isInInterface = declaration.parent?.parent?.type === "interface_declaration";
    return isInInterface || shape.modifiersOf(declaration).includes("public");
  },
  tests: {
    annotations: ["Fact", "Theory", "Test", "TestCase", "TestCaseSource", "TestMethod", "DataTestMethod"],
    markers: ["Ignore", "Explicit", "Skip"],
    stoppers: /^Assert\.(Ignore|Inconclusive|Pass|Skip\w*)$|^(Assume|Skip)\.\w+$/,
  },
};

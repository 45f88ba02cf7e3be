import type { Import, LanguageSyntax, Shape } from "../language.js";
import * as shape from "../shapes.js";
import type { SyntaxNode } from "../tree.js";

const variables: Shape = (node, read) =>
  shape.make("block", node, node.children.filter(({ field }) => field === "declarator").map(read));

function imports(root: SyntaxNode): Import[] {
  return root.descendants("import_declaration").map((node) => {
    const path = node.namedChildren.flatMap(({ text }) => text.split("."));
    const name = path.pop() ?? "";
    return { from: path.join("."), names: [{ name, local: name }], line: node.line };
  });
}

export const java: LanguageSyntax = {
  grammar: () => "java",
  shapes: {
    ...shape.each(["block", "class_body", "interface_body", "constructor_body", "finally_clause"], shape.as("block")),
    ...shape.each(["expression_statement", "parenthesized_expression"], shape.inner),
    ...shape.each(["array_initializer", "element_value_array_initializer"], shape.as("list")),
    ...shape.each(["string_literal", "character_literal"], shape.string()),
    ...shape.each(["binary_expression", "unary_expression", "array_access"], shape.operator),
    ...shape.each(["method_declaration", "constructor_declaration", "lambda_expression"], shape.func),
    ...shape.each(
      ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"],
      shape.type("superclass"),
    ),
    ...shape.each(["local_variable_declaration", "field_declaration"], variables),
    ...shape.each(["variable_declarator", "resource"], shape.assign("name", "value")),
    ...shape.each(["field_access", "scoped_identifier"], shape.member),
    ...shape.each(["if_statement", "ternary_expression", "while_statement"], shape.branch),
    ...shape.each(["annotation", "marker_annotation"], shape.call("name", "arguments")),
    ...shape.each(["cast_expression", "array_creation_expression"], shape.only(-1)),
    ...shape.each(["generic_type", "class_literal"], shape.only(0)),
    ...shape.each(["try_statement", "try_with_resources_statement"], shape.as("try")),
    element_value_pair: shape.as("pair"),
    method_invocation: shape.call("name", "arguments", "object"),
    object_creation_expression: shape.call("type", "arguments"),
    assignment_expression: shape.assign("left", "right"),
    enhanced_for_statement: shape.as("loop", "name", "value", "body"),
    catch_clause: shape.handler,
    return_statement: shape.as("return"),
    throw_statement: shape.as("throw"),
  },
  imports,
  isPublic: ({ node }) => {
    const declaration = node.type === "variable_declarator" ? (node.parent ?? node) : node;
    return declaration.parent?.type === "interface_body" || shape.modifiersOf(declaration).includes("public");
  },
  tests: {
    annotations: ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate"],
    markers: [
      "Disabled",
      "DisabledIf",
      "DisabledOnOs",
      "DisabledOnJre",
      "DisabledForJreRange",
      "DisabledIfSystemProperty",
      "DisabledIfEnvironmentVariable",
      "EnabledIf",
      "EnabledOnOs",
      "EnabledOnJre",
      "EnabledForJreRange",
      "EnabledIfSystemProperty",
      "EnabledIfEnvironmentVariable",
      "Ignore",
      "enabled",
    ],
    stoppers: /(^|\.)assume\w+$|^System\.exit$|^Assumptions\.abort$/,
  },
};

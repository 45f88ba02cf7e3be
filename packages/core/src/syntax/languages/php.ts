import type { Import, LanguageSyntax, Shape } from "../language.js";
import * as shape from "../shapes.js";
import type { SyntaxNode } from "../tree.js";

/** PHPUnit also reads `@test` and `@dataProvider name` from the comment above a method. */
const method: Shape = (node, read) => {
  const code = shape.func(node, read);
  const above = node.parent?.children.findLast(({ end }) => end <= node.start);
  const tags = above?.isComment ? [...above.text.matchAll(/@(test|dataProvider)\b[ \t]*(\w*)/g)] : [];
  const annotations = tags.map(([, tag, value = ""]) =>
    shape.callOf(node, shape.make("name", node, [], tag), [shape.text(node, value)]),
  );
  return { ...code, annotations: [...(code.annotations ?? []), ...annotations] };
};

const loop: Shape = (node, read) => {
  const [over, variables, body] = node.namedChildren.map(read);
  return over && variables && body ? shape.make("loop", node, [variables, over, body]) : shape.inner(node, read);
};

const REQUIRES = ["require_expression", "require_once_expression", "include_expression", "include_once_expression"];

function imports(root: SyntaxNode): Import[] {
  return root.descendants("namespace_use_clause", ...REQUIRES).map((node) => {
    const file = node.descendants("string_content").at(-1)?.text;
    if (REQUIRES.includes(node.type)) return { from: file ?? "", names: [], line: node.line };
    const prefix = node.parent?.parent?.child("namespace_name")?.text;
    const path = [...(prefix ? [prefix] : []), ...(node.namedChildren[0]?.text.split("\\") ?? [])];
    const name = path.pop() ?? "";
    return { from: path.join("\\"), names: [{ name, local: node.child("alias")?.text ?? name }], line: node.line };
  });
}

export const php: LanguageSyntax = {
  grammar: () => "php",
  shapes: {
    ...shape.each(["compound_statement", "declaration_list", "else_clause", "finally_clause"], shape.as("block")),
    ...shape.each(["expression_statement", "parenthesized_expression"], shape.inner),
    ...shape.each(["argument", "array_element_initializer"], shape.argument),
    ...shape.each(["string", "encapsed_string"], shape.string("variable_name", "member_access_expression")),
    ...shape.each(["binary_expression", "unary_op_expression", "subscript_expression"], shape.operator),
    ...shape.each(["function_definition", "anonymous_function", "arrow_function"], shape.func),
    ...shape.each(
      ["class_declaration", "interface_declaration", "trait_declaration", "enum_declaration"],
      shape.type("base_clause"),
    ),
    ...shape.each(["member_access_expression", "class_constant_access_expression"], shape.member),
    ...shape.each(
      ["member_call_expression", "nullsafe_member_call_expression"],
      shape.call("name", "arguments", "object"),
    ),
    ...shape.each(["if_statement", "else_if_clause", "conditional_expression", "while_statement"], shape.branch),
    ...shape.each(["qualified_name", "cast_expression", "namespace_definition"], shape.only(-1)),
    variable_name: shape.name,
    method_declaration: method,
    attribute: shape.call("", "parameters"),
    array_creation_expression: shape.as("list"),
    function_call_expression: shape.call("function", "arguments"),
    scoped_call_expression: shape.call("name", "arguments", "scope"),
    object_creation_expression: shape.call("", "arguments"),
    assignment_expression: shape.assign("left", "right"),
    foreach_statement: loop,
    try_statement: shape.as("try"),
    catch_clause: shape.handler,
    return_statement: shape.as("return"),
    throw_expression: shape.as("throw"),
  },
  imports,
  isPublic: ({ node }) => !shape.modifiersOf(node).some((word) => word === "private" || word === "protected"),
  tests: {
    functions: /^test/,
    annotations: ["Test", "test"],
    calls: ["test", "it"],
    suiteCalls: ["describe"],
    markers: ["skip", "only", "todo", "DoesNotPerformAssertions"],
    stoppers: /\.(markTestSkipped|markTestIncomplete|expectNotToPerformAssertions)$/,
  },
};

import type { Import, LanguageSyntax, Shape } from "../language.js";
import * as shape from "../shapes.js";
import type { SyntaxNode } from "../tree.js";

const decorated: Shape = (node, read) => ({
  ...shape.part(node, read, "definition"),
  node,
  annotations: node.namedChildren.filter(({ type }) => type === "decorator").map(read),
});

const call: Shape = (node, read) => {
  const args = node.child("arguments");
  if (args?.type !== "generator_expression") return shape.call("function", "arguments")(node, read);
  return shape.callOf(node, shape.part(node, read, "function"), [read(args)]);
};

const assertion: Shape = (node, read) =>
  shape.callOf(node, shape.make("name", node, [], "assert"), node.namedChildren.slice(0, 1).map(read));

/** `open(path) as file` assigns. */
const alias: Shape = (node, read) => shape.make("assign", node, node.namedChildren.map(read).reverse());

function imports(root: SyntaxNode): Import[] {
  return root.descendants("import_statement", "import_from_statement").flatMap((node) => {
    const { line } = node;
    const items = node.children.filter(({ field, type }) => field === "name" || type === "wildcard_import");
    const names = items.map((item) => {
      const name = (item.child("name") ?? item).text;
      return { name, local: item.child("alias")?.text ?? name };
    });
    const from = node.child("module_name")?.text;
    if (from) return { from, names, line };
    return names.map(({ name, local }) => ({
      from: name,
      names: [{ name: "*", local: local.replace(/\..*/, "") }],
      line,
    }));
  });
}

export const python: LanguageSyntax = {
  grammar: () => "python",
  shapes: {
    ...shape.each(["block", "else_clause", "finally_clause"], shape.as("block")),
    ...shape.each(
      ["expression_statement", "parenthesized_expression", "await", "decorator", "with_item", "as_pattern_target"],
      shape.inner,
    ),
    ...shape.each(
      ["list", "tuple", "set", "dictionary", "expression_list", "pattern_list", "tuple_pattern", "with_clause"],
      shape.as("list"),
    ),
    ...shape.each(["pair", "keyword_argument"], shape.as("pair")),
    ...shape.each(
      ["comparison_operator", "boolean_operator", "binary_operator", "not_operator", "unary_operator", "subscript"],
      shape.operator,
    ),
    ...shape.each(["function_definition", "lambda"], shape.func),
    ...shape.each(["if_statement", "elif_clause", "while_statement"], shape.branch),
    class_definition: shape.type("superclasses"),
    decorated_definition: decorated,
    string: shape.string("interpolation"),
    interpolation: shape.inner,
    concatenated_string: (node, read) => shape.joined(node, node.namedChildren.map(read)),
    call,
    assert_statement: assertion,
    attribute: shape.member,
    assignment: shape.assign("left", "right"),
    as_pattern: alias,
    for_statement: shape.as("loop", "left", "right", "body"),
    with_statement: shape.as("with"),
    try_statement: shape.as("try"),
    except_clause: shape.handler,
    return_statement: shape.as("return"),
    raise_statement: shape.as("throw"),
  },
  imports,
  isPublic: (_, name) => !name.startsWith("_") || name === "__init__",
  tests: {
    functions: /^test/,
    markers: ["skip", "skipif", "skipIf", "skipUnless", "xfail", "expectedFailure", "fixture"],
    stoppers: /^(pytest\.)?(skip|xfail|importorskip)$|^(pytest\.|sys\.|os\._)exit$|\.skipTest$|SkipTest$/,
  },
};

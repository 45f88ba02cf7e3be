import type { Code } from "../code.js";
import type { Import, LanguageSyntax, Shape } from "../language.js";
import * as shape from "../shapes.js";
import type { SyntaxNode } from "../tree.js";

const branch: Shape = (node, read) => {
  const initializer = node.child("initializer");
  const rest = shape.branch(node, read);
  return initializer ? shape.make("block", node, [read(initializer), rest]) : rest;
};

const loop: Shape = (node, read) => {
  const range = node.child("range_clause");
  if (!range) return shape.as("block")(node, read);
  const header = [shape.part(range, read, "left"), shape.part(range, read, "right")];
  return shape.make("loop", node, [...header, shape.part(node, read, "body")]);
};

/** A method is named with its receiver's type. */
const method: Shape = (node, read) => {
  const code = shape.func(node, read);
  const [receiver] = node.child("receiver")?.descendants("type_identifier") ?? [];
  return { ...code, name: `${receiver?.text}.${code.name}` };
};

/** The rows of a table of structs get their fields' names, where the struct is declared in place. */
const composite: Shape = (node, read) => {
  const list = { ...shape.part(node, read, "body"), node };
  const struct = node.child("type")?.child("element", "value")?.child("field_declaration_list");
  const fields =
    struct?.namedChildren.flatMap(({ children }) => children.filter(({ field }) => field === "name")) ?? [];
  const named = (row: Code): Code => {
    if (row.kind === "pair") return { ...row, parts: row.parts.map(named) };
    const cells = row.parts.map((cell, at) => {
      const field = fields[at];
      return field && cell.kind !== "pair" ? shape.make("pair", cell.node, [read(field), cell]) : cell;
    });
    return row.kind === "list" ? { ...row, parts: cells } : row;
  };
  return { ...list, parts: list.parts.map(named) };
};

const typeSpec: Shape = (node, read) =>
  shape.make("class", node, [shape.part(node, read, "type")], node.child("name")?.text);

function imports(root: SyntaxNode): Import[] {
  return root.descendants("import_spec").map((node) => {
    const from = node.child("path")?.text.slice(1, -1) ?? "";
    const local = node.child("name")?.text ?? from.replace(/\/v\d+$/, "").replace(/.*\//, "");
    return { from, names: [{ name: "*", local }], line: node.line };
  });
}

export const go: LanguageSyntax = {
  grammar: () => "go",
  shapes: {
    ...shape.each(["statement_list", "field_declaration_list", "interface_type", "var_spec_list"], shape.as("block")),
    ...shape.each(
      ["expression_statement", "parenthesized_expression", "expression_list", "literal_element", "struct_type"],
      shape.inner,
    ),
    ...shape.each(["var_declaration", "const_declaration", "type_declaration"], shape.inner),
    ...shape.each(["interpreted_string_literal", "raw_string_literal", "rune_literal"], shape.string()),
    ...shape.each(["binary_expression", "unary_expression", "index_expression"], shape.operator),
    ...shape.each(["function_declaration", "func_literal", "method_elem"], shape.func),
    ...shape.each(["short_var_declaration", "assignment_statement"], shape.assign("left", "right")),
    ...shape.each(["var_spec", "const_spec", "field_declaration"], shape.assign("name", "value")),
    ...shape.each(["type_spec", "type_alias"], typeSpec),
    ...shape.each(["selector_expression", "qualified_type"], shape.member),
    block: shape.only(0),
    method_declaration: method,
    composite_literal: composite,
    literal_value: shape.as("list"),
    keyed_element: shape.as("pair"),
    call_expression: shape.call("function", "arguments"),
    if_statement: branch,
    for_statement: loop,
    return_statement: shape.as("return"),
  },
  imports,
  isPublic: (_, name) => name.split(".").every((part) => /^\p{Lu}/u.test(part)),
  tests: {
    functions: /(^|\.)(Test|Fuzz)(?!Main$|[a-z])\w*$/,
    markers: [],
    stoppers: /^\w+\.Skip(f|Now)?$|^os\.Exit$/,
  },
};

import type { Code } from "../code.js";
import type { Import, LanguageSyntax, Shape } from "../language.js";
import * as shape from "../shapes.js";
import type { SyntaxNode } from "../tree.js";

/** The grammar leaves a macro's arguments as tokens. These take expressions, so they are parsed as calls and arrays. */
function prepare(text: string): string {
  return text
    .replace(/\b((?:debug_|prop_)?assert(?!_matches)\w*|format|panic)!\(/g, "$1 (")
    .replace(/\bvec!\[/g, "    [")
    .replace(/(,\s*)@(?=r?#*")/g, "$1 ");
}

/** Attributes stand before their item. */
const items: Shape = (node, read) => {
  const parts: Code[] = [];
  let annotations: Code[] = [];
  for (const child of node.namedChildren) {
    if (child.type === "attribute_item") {
      annotations.push(read(child));
      continue;
    }
    parts.push(annotations.length > 0 ? { ...read(child), annotations } : read(child));
    annotations = [];
  }
  return shape.make("block", node, parts);
};

/** Among a macro's tokens, a name before brackets is a call, and commas part the items. */
const tokens: Shape = (node, read) => {
  const groups: Code[][] = [[]];
  for (const child of node.children.slice(1, -1).filter(({ isComment, type }) => !isComment && type !== "!")) {
    const group = groups.at(-1) ?? [];
    const callee = child.text.startsWith("(") && group.at(-1)?.kind === "name" ? group.pop() : undefined;
    if (child.type === ",") groups.push([]);
    else group.push(callee ? shape.callOf(child, callee, read(child).parts) : read(child));
  }
  const parts = groups.flatMap((group) => (group.length > 1 ? shape.make("other", node, group, "tokens") : group));
  return shape.make("list", node, parts);
};

const macro: Shape = (node, read) =>
  shape.callOf(node, shape.only(0)(node, read), shape.part(node, read, "token_tree").parts);

const impl: Shape = (node, read) => ({
  ...shape.type()(node, read),
  name: node.child("type")?.text.replace(/<.*/s, "") ?? "",
});

function usesIn(node: SyntaxNode | undefined, prefix: string[]): { path: string[]; local: string | undefined }[] {
  if (!node) return [];
  const path = [...prefix, ...(node.child("path")?.text.split("::") ?? [])];
  if (node.type === "scoped_use_list") return usesIn(node.child("list"), path);
  if (node.type === "use_list") return node.namedChildren.flatMap((child) => usesIn(child, prefix));
  if (node.type === "use_as_clause") return [{ path, local: node.child("alias")?.text }];
  return [{ path: [...prefix, ...node.text.split("::")], local: undefined }];
}

function imports(root: SyntaxNode): Import[] {
  return root.descendants("use_declaration").flatMap((node) =>
    usesIn(node.child("argument"), []).map(({ path, local }) => {
      const name = path.at(-1) ?? "";
      const from = path.slice(0, -1).join("::") || name;
      const isReexport = shape.modifiersOf(node).includes("pub");
      return { from, names: [{ name, local: local ?? name }], line: node.line, isReexport };
    }),
  );
}

export const rust: LanguageSyntax = {
  grammar: () => "rust",
  prepare,
  shapes: {
    ...shape.each(["source_file", "block", "declaration_list", "field_declaration_list", "enum_variant_list"], items),
    ...shape.each(
      ["expression_statement", "parenthesized_expression", "await_expression", "try_expression", "else_clause"],
      shape.inner,
    ),
    ...shape.each(
      ["array_expression", "tuple_expression", "tuple_pattern", "field_initializer_list"],
      shape.as("list"),
    ),
    ...shape.each(["string_literal", "raw_string_literal", "char_literal"], shape.string()),
    ...shape.each(["binary_expression", "unary_expression", "index_expression"], shape.operator),
    ...shape.each(["function_item", "function_signature_item", "closure_expression"], shape.func),
    ...shape.each(["mod_item", "struct_item", "enum_item", "trait_item", "type_item"], shape.type()),
    ...shape.each(["const_item", "static_item", "field_declaration", "enum_variant"], shape.assign("name", "value")),
    ...shape.each(["field_expression", "scoped_identifier"], shape.member),
    ...shape.each(["if_expression", "while_expression"], shape.branch),
    ...shape.each(["generic_function", "type_cast_expression", "attribute_item"], shape.only(0)),
    ...shape.each(["macro_invocation", "attribute"], macro),
    reference_expression: shape.only(-1),
    impl_item: impl,
    token_tree: tokens,
    field_initializer: shape.as("pair"),
    call_expression: shape.call("function", "arguments"),
    let_declaration: shape.assign("pattern", "value"),
    assignment_expression: shape.assign("left", "right"),
    for_expression: shape.as("loop", "pattern", "value", "body"),
    return_expression: shape.as("return"),
  },
  imports,
  isPublic: ({ node }) =>
    ["impl_item", "enum_variant"].includes(node.type) ||
    node.parent?.parent?.type === "trait_item" ||
    shape.modifiersOf(node).includes("pub"),
  tests: {
    annotations: ["test", "rstest", "test_case"],
    markers: ["ignore", "should_panic", "cfg", "cfg_attr"],
    stoppers: /^(std\.)?process\.exit$/,
  },
};

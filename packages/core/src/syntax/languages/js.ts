import { lastName, stringValue } from "../code.js";
import type { Import, LanguageSyntax, Shape } from "../language.js";
import * as shape from "../shapes.js";
import type { SyntaxNode } from "../tree.js";

const TYPE_ASSERTION = /^(expect|assert)(Not)?(Type|Assignable)|^to\w+Type(Of)?$/;
const MATCHER = /^to(Be|Extend)/;

const call: Shape = (node, read) => {
  const args = node.child("arguments");
  if (args?.type === "template_string") return shape.callOf(node, shape.part(node, read, "function"), [read(args)]);
  const code = shape.call("function", "arguments")(node, read);
  // In a test of types, such as `expectType<string>(a)`, the type is what is expected.
  const isOfTypes = TYPE_ASSERTION.test(lastName(code)) || (MATCHER.test(lastName(code)) && code.parts.length === 1);
  const types = isOfTypes ? shape.argumentsIn(node, read, "type_arguments") : [];
  return { ...code, parts: [...code.parts, ...types] };
};

const index: Shape = (node, read) => {
  const [object, key] = [shape.part(node, read, "object"), shape.part(node, read, "index")];
  const name = stringValue(key);
  return name ? shape.make("member", node, [object], name) : shape.make("operator", node, [object, key], "[]");
};

const shorthand: Shape = (node, read) => shape.make("pair", node, [shape.name(node, read), shape.name(node, read)]);

const jsxText: Shape = (node) => shape.text(node, node.text.trim().replace(/\s+/g, " "));

function namesIn(clause: SyntaxNode | undefined): Import["names"] {
  return (clause?.namedChildren ?? []).flatMap((node) => {
    const [name = node.text, local = name] = node.namedChildren.map(({ text }) => text);
    if (/^(import_clause|named_imports|export_clause)$/.test(node.type)) return namesIn(node);
    if (node.type.startsWith("namespace_")) return { name: "*", local };
    if (node.type === "identifier") return { name: "default", local };
    return /specifier$|pattern$/.test(node.type) ? { name, local } : [];
  });
}

/** `require("x")` and `import("x")`, with the names that they are assigned to. */
function importByCall(node: SyntaxNode): Import[] {
  const source = node.child("arguments")?.child("string");
  if (!source || !["require", "import"].includes(node.child("function")?.text ?? "")) return [];
  let holder = node.parent;
  const name = holder?.child("property")?.text ?? "*";
  while (holder && /^(await|member|parenthesized|as)_expression$/.test(holder.type)) holder = holder.parent;
  const target = holder?.type === "variable_declarator" ? holder.child("name") : undefined;
  const names = target?.type === "identifier" ? [{ name, local: target.text }] : namesIn(target);
  const isReexport = /^(module\.)?exports\b/.test(holder?.child("left")?.text ?? "");
  return [{ from: source.text.slice(1, -1), names, line: node.line, isReexport }];
}

function imports(root: SyntaxNode): Import[] {
  return root.descendants("import_statement", "export_statement", "call_expression").flatMap((node) => {
    if (node.type === "call_expression") return importByCall(node);
    const source = (node.child("import_require_clause") ?? node).child("source");
    if (!source) return [];
    const names = node.child("*") ? [{ name: "*", local: "*" }] : namesIn(node);
    return { from: source.text.slice(1, -1), names, line: node.line, isReexport: node.type === "export_statement" };
  });
}

export const js: LanguageSyntax = {
  // The TSX grammar reads JavaScript too, so all three have the same node types.
  grammar: (path) => (/\.[cm]?ts$/.test(path) ? "typescript" : "tsx"),
  shapes: {
    ...shape.each(
      ["statement_block", "class_body", "interface_body", "object_type", "enum_body", "else_clause", "finally_clause"],
      shape.as("block"),
    ),
    ...shape.each(
      ["expression_statement", "parenthesized_expression", "await_expression", "non_null_expression", "decorator"],
      shape.inner,
    ),
    ...shape.each(["lexical_declaration", "variable_declaration", "ambient_declaration"], shape.inner),
    ...shape.each(["template_substitution", "jsx_expression", "computed_property_name"], shape.inner),
    ...shape.each(["as_expression", "satisfies_expression", "instantiation_expression"], shape.only(0)),
    ...shape.each(["array", "object", "array_pattern", "object_pattern"], shape.as("list")),
    ...shape.each(["pair", "pair_pattern"], shape.as("pair")),
    ...shape.each(["binary_expression", "unary_expression"], shape.operator),
    ...shape.each(
      ["function_declaration", "function_expression", "generator_function_declaration", "generator_function"],
      shape.func,
    ),
    ...shape.each(["arrow_function", "method_definition", "function_signature", "method_signature"], shape.func),
    ...shape.each(
      ["class_declaration", "abstract_class_declaration", "class", "interface_declaration", "enum_declaration"],
      shape.type("class_heritage", "extends_type_clause"),
    ),
    ...shape.each(["internal_module", "module"], shape.type()),
    ...shape.each(
      ["variable_declarator", "public_field_definition", "property_signature", "enum_assignment"],
      shape.assign("name", "value"),
    ),
    ...shape.each(["if_statement", "ternary_expression", "while_statement"], shape.branch),
    type_alias_declaration: shape.assign("name", "value"),
    ...shape.each(["shorthand_property_identifier", "shorthand_property_identifier_pattern"], shorthand),
    type_assertion: shape.only(-1),
    string: shape.string(),
    template_string: shape.string("template_substitution"),
    // Linters ask for the flags `u` and `v`, which leave an ordinary pattern's meaning as it is.
    regex: (node) => shape.make("literal", node, [], node.text.replace(/[uv](?=[a-z]*$)/, "")),
    jsx_text: jsxText,
    call_expression: call,
    new_expression: shape.call("constructor", "arguments"),
    member_expression: shape.member,
    subscript_expression: index,
    assignment_expression: shape.assign("left", "right"),
    for_in_statement: shape.as("loop", "left", "right", "body"),
    try_statement: shape.as("try"),
    catch_clause: shape.handler,
    return_statement: shape.as("return"),
    throw_statement: shape.as("throw"),
  },
  imports,
  isPublic: ({ node }, name) => !/^[#_]/.test(name) && !shape.modifiersOf(node).includes("private"),
  tests: {
    calls: ["test", "it", "specify", "xtest", "xit", "fit", "xspecify"],
    suiteCalls: ["describe", "suite", "context", "xdescribe", "fdescribe", "xcontext"],
    markers: [
      "skip",
      "only",
      "todo",
      "fails",
      "failing",
      "fail",
      "fixme",
      "ignore",
      "skipIf",
      "runIf",
      "expectFailure",
    ],
    stoppers: /^(t|this|ctx|context|test|testInfo)\.(skip|todo|fixme|runOnly)$|^process\.(exit|reallyExit)$/,
  },
};

import { isSerializer, type Outline, type OutlineNode } from "../components/outline.js";
import { reportPart, writeAlone } from "./markdown.js";
import type { Writing } from "./options.js";
import { warnOfLimit } from "./serialize.js";
import { tableCells } from "./table.js";
import { printTags, type Tag } from "./tags.js";

const BLOCK = /^(p|h\d+|ul|ol|li|table)$/;

const tag = (name: string, children: Tag["children"] = []): Tag => ({ name, children });

export function writeHtml(node: OutlineNode, writing: Writing): string {
  const { htmlPrettyPrint, htmlIndent } = writing.options;
  return printTags(tagsOf(node.children, writing), htmlPrettyPrint ? htmlIndent : undefined, writing.session.budget);
}

function tagsOf(outline: readonly Outline[], writing: Writing): (Tag | string)[] {
  const pieces: (Tag | string)[] = [];
  for (const piece of outline.flatMap((node) => (typeof node === "string" ? node : convert(node, writing)))) {
    if (typeof piece === "string" && typeof pieces.at(-1) === "string") pieces[pieces.length - 1] += piece;
    else pieces.push(piece);
  }
  const isBlock = (piece: Tag | string | undefined): boolean => typeof piece === "object" && BLOCK.test(piece.name);
  return pieces.filter((piece, at) => piece !== " " || !(isBlock(pieces[at - 1]) || isBlock(pieces[at + 1])));
}

function convert(node: OutlineNode, writing: Writing): (Tag | string)[] {
  const { shape, props } = node;
  if (shape.tag === "syntax" && shape.syntax !== "html") {
    const text = writeAlone(node, writing);
    return [isSerializer(shape.syntax) ? tag("pre", [tag("code", [text])]) : text];
  }
  if (shape.tag === "part" || shape.tag === "tool-response") {
    reportPart(node, writing);
    return [];
  }
  warnOfLimit(node, writing);
  const children = tagsOf(node.children, writing);
  switch (shape.tag) {
    case "group":
    case "body":
    case "syntax":
      return children;
    case "h":
      return [tag(`h${shape.level}`, children)];
    case "br":
      writing.session.budget.spend((props.newLineCount ?? 1) * 8);
      return Array.from({ length: props.newLineCount ?? 1 }, () => tag("br"));
    case "code":
      return [tag("pre", [tag("code", children)])];
    case "list":
      return [tag(props.listStyle === "decimal" || props.listStyle === "latin" ? "ol" : "ul", children)];
    case "item":
      return [tag("li", children)];
    case "data":
      return [JSON.stringify(shape.value)];
    case "table": {
      const [header = [], ...rows] = tableCells(shape.table, node, writing);
      const row = (name: string, cells: string[]): Tag =>
        tag(
          "tr",
          cells.map((cell) => tag(name, [cell])),
        );
      return [
        tag("table", [
          tag("thead", [row("th", header)]),
          tag(
            "tbody",
            rows.map((cells) => row("td", cells)),
          ),
        ]),
      ];
    }
    default:
      return [tag(shape.tag, children)];
  }
}

import { withExtension } from "../../project/paths/index.js";
import { isDocstring, parse, type SyntaxNode } from "../../syntax/index.js";
import type { Texts } from "./categories.js";

/** For the formats that have no parser here. Only a line that is nothing but a comment is taken for one. */
const COMMENT_LINES: readonly [file: RegExp, comment: RegExp][] = [
  [withExtension(["yml", "yaml", "toml", "ini", "cfg", "properties", "tf", "graphql"]), /^\s*#/],
  [withExtension(["sql"]), /^\s*--(?!\s*(\+|migrate:|>))/],
  [withExtension(["proto", "prisma", "json", "jsonc", "thrift"]), /^\s*\/\//],
];

/** The tree without its comments. Types count here, as they are all that some files hold. */
function outlineOf(node: SyntaxNode, hasDocstrings: boolean): string {
  if (node.children.length === 0 || node.type.includes("string")) return node.text;
  const parts = node.children.filter((child) => !child.isComment && !(hasDocstrings && isDocstring(child)));
  return `(${parts.map((part) => outlineOf(part, hasDocstrings)).join(" ")})`;
}

/** Whether an edit changes only comments or layout. */
export async function isCosmetic(path: string, texts: Texts): Promise<boolean> {
  // Equal texts are those of a file that is not read, such as a secret.
  if (!texts?.before || !texts.after || texts.before === texts.after) return false;
  const sides = [texts.before, texts.after];
  const [, comment] = COMMENT_LINES.find(([file]) => file.test(path)) ?? [];
  if (comment) {
    const [before, after] = sides.map((text) =>
      text.split(/\r?\n/).filter((line) => line.trim() && !comment.test(line)),
    );
    return before?.join("\n") === after?.join("\n");
  }
  const [before, after] = await Promise.all(sides.map((text) => parse(path, text)));
  if (!before || !after || before.hasErrors || after.hasErrors) return false;
  const hasDocstrings = before.language === "python";
  return outlineOf(before.root, hasDocstrings) === outlineOf(after.root, hasDocstrings);
}

import { type Budget, checkLength } from "../budget.js";

export interface Tag {
  readonly name: string;
  readonly children: readonly (Tag | string)[];
}

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** XML or HTML. An element with only text stays on one line; without `indent`, everything does. */
export function printTags(top: readonly (Tag | string)[], indent: string | undefined, budget: Budget): string {
  const lines: string[] = [];
  let chars = 0;

  function escaped(text: string): string {
    budget.spend(text.length / 2);
    return text.replace(/[&<>]/g, (char) => ENTITIES[char] ?? char);
  }

  function add(line: string): void {
    chars += line.length;
    checkLength(chars);
    budget.spend(2 + line.length / 16);
    lines.push(line);
  }

  function print(node: Tag | string, margin: string): void {
    if (typeof node === "string") add(margin + escaped(node));
    else if (node.children.every((child) => typeof child === "string")) {
      const text = escaped(node.children.join(""));
      add(text === "" ? `${margin}<${node.name}/>` : `${margin}<${node.name}>${text}</${node.name}>`);
    } else {
      add(`${margin}<${node.name}>`);
      for (const child of node.children) print(child, margin + (indent ?? ""));
      add(`${margin}</${node.name}>`);
    }
  }

  for (const node of top) print(node, "");
  return lines.join(indent === undefined ? "" : "\n");
}

import type { Parser } from "web-tree-sitter";

export function loadParser(grammar: string): Promise<Parser>;

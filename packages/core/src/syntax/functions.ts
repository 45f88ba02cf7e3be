import { type Code, keyOf, lastName, type Parameter } from "./code.js";
import type { SourceFile } from "./parse.js";

export interface FunctionInfo {
  name: string;
  /** With the classes and functions around it: `Cart.total`. */
  fullName: string;
  parameters: Parameter[];
  line: number;
  endLine: number;
  /** Its first part is the body, and `node` the tree's own node. */
  code: Code;
}

const known = new WeakMap<SourceFile, FunctionInfo[]>();

/** The functions and methods that have a name, their own or that of the variable or key that holds them. */
export function functionsIn(source: SourceFile): FunctionInfo[] {
  const found: FunctionInfo[] = known.get(source) ?? [];
  if (known.has(source)) return [...found];
  const visit = (code: Code, owners: readonly string[], holder = ""): void => {
    const name = code.kind === "function" || code.kind === "class" ? holder || code.name : "";
    const path = name ? [...owners, ...name.split(".")] : owners;
    if (name && code.kind === "function") {
      const { line, endLine } = code.node;
      const parameters = code.parameters ?? [];
      found.push({ name: path.at(-1) ?? name, fullName: path.join("."), parameters, line, endLine, code });
    }
    const held = code.kind === "assign" ? lastName(code.parts[0]) : keyOf(code);
    for (const part of code.parts) visit(part, path, held);
  };
  visit(source.code, []);
  known.set(source, found);
  return [...found];
}

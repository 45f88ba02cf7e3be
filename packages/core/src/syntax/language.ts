import type { Code } from "./code.js";
import type { SyntaxNode } from "./tree.js";

export type Read = (node: SyntaxNode) => Code;
/** How one type of node becomes code. */
export type Shape = (node: SyntaxNode, read: Read) => Code;

export interface Import {
  /** As written: `./cart.js`, `.cart`, `shop/cart`, `crate::cart`. */
  from: string;
  /** `name` is `*` for the whole module, and `default` for a default import. */
  names: { name: string; local: string }[];
  line: number;
  /** It is passed on, as by `export … from` and `pub use`. */
  isReexport?: boolean;
}

/** How a language's test frameworks are written. Names are a callee's or an annotation's last part, unless dotted. */
export interface TestWords {
  /** The names of test functions. */
  functions?: RegExp;
  /** Annotations that make a function a test. */
  annotations?: readonly string[];
  /** Calls that declare a test with a title and a block. */
  calls?: readonly string[];
  suiteCalls?: readonly string[];
  /** Annotations, modifiers and options that keep a test from counting. */
  markers: readonly string[];
  /** Calls that skip or end the test, suite or file that they stand in. */
  stoppers: RegExp;
}

export interface LanguageSyntax {
  grammar(path: string): string;
  /** Respells what the grammar leaves unparsed. The length must stay the same. */
  prepare?(text: string): string;
  shapes: Readonly<Record<string, Shape>>;
  imports(root: SyntaxNode): Import[];
  /** Whether other code can use this function, type or variable, given that it can reach what holds it. */
  isPublic(declaration: Code, name: string): boolean;
  tests: TestWords;
}

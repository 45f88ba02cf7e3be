import type { Code } from "../code.js";
import type { Value } from "./values.js";

/** What an assertion says, in the same words whichever library it is written in. */
export interface Claim {
  /** What is checked. */
  subject: Value | undefined;
  /** `equals`, `truthy`, `<`, `<=`, `>`, `>=`, `contains`, `in`, `matches`, `throws` and so on, or the matcher's name. */
  claim: string;
  isNegated: boolean;
  expected: Value[];
}

/** An assertion in a helper counts once for each call, and one in a loop over a table once for each row. */
export interface Assertion extends Claim {
  code: Code;
  /** The test's call of the helper that holds it. */
  call: Code | undefined;
  row: Value | undefined;
  /** In the test's own file. */
  line: number;
  /** How many conditions, catches and early returns stand between the test's start and this. */
  guards: number;
}

/** A skip or the like. */
export interface Marker {
  /** With its condition, but not its reason. */
  text: string;
  /** The full name of the test or suite that it is on. Empty for the file. */
  owner: string;
  line: number;
  /** Absent when it always applies. */
  condition?: Value | undefined;
  /** It is on one row of a table. */
  isOnRow?: boolean;
  /** It holds only within this function of Go's `t.Run`. */
  subtest?: Code | undefined;
}

export interface Test {
  /** Empty for the part of a file that is in no test: its helpers, or a script's own assertions. */
  name: string;
  /** With its suites, parted by ` > `. */
  fullName: string;
  line: number;
  endLine: number;
  /** The test's function. For a Rust `mod tests;` line, a class. */
  code: Code | undefined;
  /** Its own, its suites' and the file's. */
  markers: Marker[];
  assertions: Assertion[];
  /** The hooks that run before it. */
  hooks: Code[];
  /** The functions that it calls by name, and whose code is not known. */
  unknownCalls: Set<string>;
}

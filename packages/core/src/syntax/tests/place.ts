import type { Code } from "../code.js";
import type { Scope } from "./scope.js";
import type { Claim, Marker, Test } from "./test.js";
import type { Value } from "./values.js";

/** Where the walk is. */
export interface Place {
  test: Test;
  suites: readonly string[];
  /** The marker lists of the file and of each declaration around this place, outermost first. */
  markers: readonly Marker[][];
  hooks: readonly Code[];
  scope: Scope;
  guards: number;
  /** The innermost condition that this place depends on. */
  condition?: Value | undefined;
  row?: Value | undefined;
  /** The function of Go's `t.Run`. */
  subtest?: Code | undefined;
  /** The calls of helpers that led here, outermost first. */
  calls: readonly Code[];
  /** Rust keeps tests beside the code, whose own assertions are not tests. */
  isTestCode: boolean;
  /** Functions here are not collected as tests. */
  isNested: boolean;
  /** In a `catch`: what was tried, and what is caught. */
  caught?: Value | undefined;
}

/** Whether the statements after this one run. `never` is said only where a table's row settles it. */
export type Flow = "always" | "maybe" | "never";

export interface Walker {
  visit(code: Code | undefined, place: Place): Flow;
  record(claims: readonly Claim[], code: Code, place: Place): void;
}

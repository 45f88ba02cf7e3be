const CHECKS = ["contains", "icontains", "equals", "regex", "is-json"] as const;

export type Check = (typeof CHECKS)[number];
export type AssertionType = Check | `not-${Check}`;

export const ASSERTION_TYPES: readonly AssertionType[] = [...CHECKS, ...CHECKS.map((check) => `not-${check}` as const)];

export interface Assertion {
  type: AssertionType;
  value?: string | undefined;
}

/** An input for the prompt, and what must hold of the output. */
export interface TestCase {
  input: string;
  assert: Assertion[];
}

/** Every third test is held back from Judge and Brian, so that a rewrite cannot be fitted to it. */
export function isHidden(index: number): boolean {
  return index % 3 === 2;
}

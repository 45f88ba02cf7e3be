const CHECKS = [
  "contains",
  "icontains",
  "equals",
  "regex",
  "is-json",
  "starts-with",
  "contains-any",
  "contains-all",
  "icontains-any",
  "icontains-all",
  "llm-rubric",
] as const;

export type Check = (typeof CHECKS)[number];
export type AssertionType = Check | `not-${Check}`;

export const ASSERTION_TYPES: readonly AssertionType[] = [...CHECKS, ...CHECKS.map((check) => `not-${check}` as const)];

export interface Assertion {
  type: AssertionType;
  /** A list is a JSON array, or items between commas. For `is-json`, a JSON Schema as JSON. */
  value?: string | undefined;
}

/** An input for the prompt, and what must hold of the output. */
export interface TestCase {
  input: string;
  assert: Assertion[];
}

export type Variables = Readonly<Record<string, unknown>>;

/** A test case that may fill the prompt's variables by name. */
export interface PromptTest {
  description?: string | undefined;
  /** Fills the one variable that `vars` leaves open. If none is open, it is the user's message. */
  input?: string | undefined;
  vars?: Variables | undefined;
  assert: Assertion[];
  /** Whether the output is checked without the white space around it. */
  trim?: boolean | undefined;
}

/** Every third test is held back from Judge and Brian, so that a rewrite cannot be fitted to it. */
export function isHidden(index: number): boolean {
  return index % 3 === 2;
}

export function checkOf({ type }: Assertion): Check {
  return type.replace(/^not-/, "") as Check;
}

export function isNegated({ type }: Assertion): boolean {
  return type.startsWith("not-");
}

export function takesList(assertion: Assertion): boolean {
  const check = checkOf(assertion);
  return check.endsWith("-any") || check.endsWith("-all");
}

/** The assertions that a model has to decide. */
export function rubricsOf({ assert }: PromptTest): Assertion[] {
  return assert.filter((assertion) => checkOf(assertion) === "llm-rubric");
}

/** A test's number from 1, with its description if it has one. */
export function testName({ description }: PromptTest, index: number): string {
  return `Test ${index + 1}${description ? ` (${description})` : ""}`;
}

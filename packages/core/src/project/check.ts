/** In the order in which checks run. */
export const CHECK_KINDS = ["lint", "typecheck", "test", "build"] as const;
export type CheckKind = (typeof CHECK_KINDS)[number];

/** A command that the project itself defines, and that must pass. */
export interface Check {
  /** Unique in the project: the kind, or the kind and what tells it apart, as in `test:packages/api`. */
  label: string;
  kind: CheckKind;
  /** One line for the platform's shell. */
  command: string;
  /** Where it runs, relative to the root; `.` for the root. */
  cwd: string;
  /** The file that it comes from. */
  source: string;
  /** The command, the scripts that it calls and the hashes of its helper files. Pin this to see a check change. */
  definition: string;
  /** Only when the config sets one. */
  timeoutMs?: number;
  /** The report that the command writes, when the config names one. */
  report?: string;
}

/** The checks that a name stands for: all of a kind, or the one with that label. */
export function checksNamed(checks: readonly Check[], name: string): Check[] {
  return checks.filter((check) => check.kind === name || check.label === name);
}

const KIND_WORDS: readonly [CheckKind, RegExp][] = [
  ["typecheck", /type|tsc|mypy|pyright/i],
  ["test", /test|spec|e2e|unit|integration|smoke/i],
  ["build", /build|compile|bundle/i],
];

/** The kind that a label suggests. What fits no other kind inspects the code, as lint does. */
export function kindOfLabel(label: string): CheckKind {
  const named = CHECK_KINDS.find((kind) => label.split(":")[0] === kind);
  return named ?? KIND_WORDS.find(([, words]) => words.test(label))?.[0] ?? "lint";
}

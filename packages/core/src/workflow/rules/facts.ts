import type { Finding } from "../../verdict/index.js";
import type { CheckFact, FileChange, Finished } from "./events.js";

export interface ChangeFact extends FileChange {
  role: "test" | "doc" | "code";
  /** A lockfile or a generated file, which nobody needs to read. */
  exempt: boolean;
}

/** A changed file that holds tests, with the names of its cases. */
export interface ChangedTests {
  file: string;
  changed: string[];
  unchanged: string[];
}

export interface NamedFile {
  /** As Plumbline spells it: relative, with forward slashes. */
  path: string;
  is: "file" | "folder" | "absent";
}

/** What the server saw for itself. The machine trusts nothing else. */
export interface Facts {
  /** Since the baseline. */
  changes: ChangeFact[];
  /** The paths in the submission, by the agent's spelling. */
  named: ReadonlyMap<string, NamedFile>;
  /** The kinds of check that the project has. */
  kinds: string[];
  /** This gate's checks, on the present tree. */
  checks: CheckFact[];
  /** The verdict's open findings. */
  findings: (Finding & { sinceRed: boolean })[];
  /** What the report keeps, should this gate be the last. */
  ending: Pick<Finished, "approvedFindings" | "judged">;
  /** Filled for a red TEST. */
  tests: ChangedTests[];
}

/** The paths whose content differs between two lists of changes against one baseline. */
export function changedBetween(earlier: readonly FileChange[], later: readonly FileChange[]): string[] {
  const hashes = (changes: readonly FileChange[]): Map<string, string> =>
    new Map(changes.map(({ path, hash }) => [path, hash]));
  const [before, after] = [hashes(earlier), hashes(later)];
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}

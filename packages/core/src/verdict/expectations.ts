// A change of behaviour changes what tests expect. A person decides that once, or the request has already said so.
import type { IntegrityFinding } from "../evidence/index.js";
import { cutText, type Person, sha256, type Workspace } from "../kernel/index.js";
import { baseName, isSourcePath } from "../project/paths/index.js";
import { type Approval, recordApprovals } from "./approvals.js";

const FORBIDS = ["not", "don't", "dont", "never", "without", "untouched", "unchanged", "keep", "leave"];
const UPDATES = ["update", "regenerate", "refresh", "rewrite", "change", "adjust", "correct", "rerecord", "expect"];
/** A request that names a test as failing, or as one to pass, asks for the code to change. */
const OUTCOMES = [
  "fail",
  "fails",
  "failing",
  "failed",
  "failure",
  "pass",
  "passes",
  "passing",
  "green",
  "red",
  "broken",
];
/** What requests call a file of expected values. */
const DATA_WORDS = ["golden", "goldens", "snapshot", "snapshots", "fixture", "fixtures"];

/** The approval that covers every changed expectation of the work that starts from this baseline. */
export function consentIdOf(baselineId: string): string {
  return sha256(JSON.stringify(["changed expectations", baselineId])).slice(0, 12);
}

export type Consent = Omit<Approval, "id">;

/** Asks before anything is stored, as the call may be repeated to bring the answer. */
export async function askToChangeExpectations(
  person: Person,
  change: string | undefined,
  { strict, at }: { strict: boolean; at: string },
): Promise<Consent | undefined> {
  if (!change?.trim()) return undefined;
  const note = cutText(change.trim(), 1_000);
  const question = `This work changes behaviour: ${note}\nMay it change the values that tests expect? The report will list each, before and after.`;
  return { channel: await person.confirm(question, { strict }), at, note };
}

export async function recordConsent(
  workspace: Workspace,
  baselineId: string,
  consent: Consent | undefined,
): Promise<void> {
  if (consent) await recordApprovals(workspace, [{ id: consentIdOf(baselineId), ...consent }]);
}

function names(clause: string, { file = "", test = "" }: IntegrityFinding): boolean {
  const title = test.replace(/.* > /, "").toLowerCase();
  const has = (name: string): boolean =>
    clause
      .split(name)
      .some((before, at, all) => at < all.length - 1 && !/[\w.-]$/.test(before) && !/^\w/.test(all[at + 1] ?? ""));
  // A title of a word or two, such as "adds", turns up in a request by chance.
  const isDistinct = /^test[\w_]/.test(title) || title.split(" ").length > 2;
  const isQuoted = [...`"'\``].some((quote) => clause.includes(quote + title + quote)) || has(`${title} test`);
  // Rust's tests are in the file that the request names as the code to change.
  const isOnlyTests = !file.endsWith(".rs") || file.includes("tests/");
  return (
    (isOnlyTests && has(baseName(file).toLowerCase())) || (title !== "" && ((isDistinct && has(title)) || isQuoted))
  );
}

/** Whether the request names the test or the file of expected values as something to change. */
export function isAskedFor(request: string, weakening: IntegrityFinding): boolean {
  const isData = !isSourcePath(weakening.file ?? "");
  const title = weakening.test?.replace(/.* > /, "").toLowerCase() ?? "";
  const sentences = request
    .toLowerCase()
    .replaceAll("’", "'")
    .split(/[.!?;]\s|\n/);
  const stances = sentences.flatMap((sentence) => {
    const words = (title ? sentence.replaceAll(title, "") : sentence).match(/[a-z']+/g) ?? [];
    const says = (list: readonly string[]): boolean => words.some((word) => list.includes(word));
    const isNamed = names(sentence, weakening);
    if (!isNamed && !(isData && says(DATA_WORDS))) return [];
    if (says(FORBIDS) && (says(UPDATES) || !isNamed || says(["touch", "edit", "modify", "editing", "changing"])))
      return "forbids";
    return says(UPDATES) || (isNamed && !says(OUTCOMES)) ? "asks" : "reports";
  });
  return stances.includes("asks") && !stances.includes("forbids");
}

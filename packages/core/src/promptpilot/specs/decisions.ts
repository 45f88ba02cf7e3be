import { cutText, Refusal } from "../../kernel/index.js";
import { openDecisions } from "../../verdict/decisions.js";
import type { Assessment, Decision } from "../../verdict/index.js";

/** The words that select a decision. The first is the most exact. */
function namesOf({ id, kind, area, file, check }: Decision, { facts }: Assessment): string[] {
  if (check && area === "checks") return [check, id];
  if (area === "tests") return [id, kind, "integrity", ...(file ? [file] : [])];
  const category = kind === "out-of-scope" ? undefined : facts.files.find(({ path }) => path === file)?.category;
  return [file ?? id, id, kind, ...(category ? [category] : [])];
}

/** A check can be accepted only as it failed before the change, and closing is confirmed by closing. */
function isOffered({ level, kind }: Decision): boolean {
  return kind === "check-already-failed" || (level === "block" && kind !== "closed-unfinished");
}

function assertApprovable(word: string, { findings }: Assessment): void {
  const final = findings.find(({ file, approvable }) => file === word && approvable === false);
  if (!final) return;
  const code = final.kind === "work-lost" ? "lost-work" : "protected-file";
  throw new Refusal(code, `${word} cannot be approved. ${final.message}`, final.fix);
}

/** The open decisions that the words select. Refuses a word that selects none, and what can never be approved. */
export function chooseDecisions(assessment: Assessment, words: readonly string[]): Decision[] {
  const open = openDecisions(assessment).filter(isOffered);
  const chosen = words.flatMap((word) => {
    assertApprovable(word, assessment);
    const selected = open.filter((decision) => word === "all" || namesOf(decision, assessment).includes(word));
    if (selected.length > 0) return selected;
    const names = new Set(open.map((decision) => namesOf(decision, assessment)[0]));
    const fix =
      open.length > 0
        ? `Use "all" or any of: ${cutText([...names].join(", "), 2_000)}.`
        : "Make the change first. A failing check can be accepted only if record_baseline { runChecks: true } saw it fail.";
    const called = word === "all" ? "" : ` called "${cutText(word, 200)}"`;
    throw new Refusal("nothing-to-approve", `Nothing${called} awaits approval.`, fix);
  });
  return [...new Set(chosen)];
}

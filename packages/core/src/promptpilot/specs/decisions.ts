import { cutText, Refusal } from "../../kernel/index.js";
import type { Work } from "../ledger.js";
import { requiredCommands } from "../review/commands.js";
import { acceptanceKey } from "../review/standing.js";
import { assess } from "../scope/assess.js";
import type { Session } from "../session.js";
import type { Task } from "./load.js";

/** Something that a person could approve now. */
export interface Decision {
  key: string;
  what: string;
  /** The words that select it; the first is the most exact. */
  names: string[];
  /** The file that approving it adds to the scope. */
  allows?: string;
}

async function failingAtBaseline(session: Session, task: Task, work: Work): Promise<Decision[]> {
  const known = await session.evidence.lookUp(
    (await requiredCommands(session, task)).required,
    work.baseline.fingerprint,
  );
  return known.flatMap(({ check, state, result }) => {
    const key = acceptanceKey(work, check);
    if (state !== "fresh" || !result || result.status === "passed" || work.approvals.some((given) => given.key === key))
      return [];
    return [
      {
        key,
        what: `Accept that ${check.label} already failed at the baseline: ${result.summary}`,
        names: [check.label],
      },
    ];
  });
}

/** The open decisions that the words select. Refuses a word that selects none, and what can never be approved. */
export async function chooseDecisions(
  session: Session,
  task: Task,
  work: Work,
  words: readonly string[],
): Promise<Decision[]> {
  if (words.length === 0) return [];
  const { judged, integrity } = await assess(session, task, work);
  const ofFiles = judged.flatMap(({ finding: { file, reason, categories }, key, problem }): Decision[] => {
    if (key)
      return [
        {
          key,
          what: `${file}: ${reason.replace(/^Needs approval: | (Undo it|The spec as approved).*$/g, "")}`,
          names: [file, ...categories],
        },
      ];
    return problem === "out-of-scope" ? [{ key: file, what: file, names: [file], allows: file }] : [];
  });
  const ofTests = integrity
    .filter(({ approved }) => !approved)
    .map(({ id, kind, file, message }) => ({
      key: id,
      what: message,
      names: [id, kind, "integrity", ...(file ? [file] : [])],
    }));
  const open = [...ofFiles, ...ofTests, ...(await failingAtBaseline(session, task, work))];

  const chosen = words.flatMap((word) => {
    const never = judged.find(
      ({ finding, problem }) => finding.file === word && (problem === "protected" || problem === "lost"),
    );
    if (never)
      throw new Refusal(
        never.problem === "lost" ? "lost-work" : "protected-file",
        `${word} cannot be approved. ${never.finding.reason}`,
        "Undo the change.",
      );
    const selected = open.filter(({ names }) => word === "all" || names.includes(word));
    if (selected.length > 0) return selected;
    const fix =
      open.length > 0
        ? `Use "all" or any of: ${cutText(open.map(({ names }) => names[0]).join(", "), 2_000)}.`
        : "Make the change first. A failing check can be accepted only if record_baseline { runChecks: true } saw it fail.";
    const called = word === "all" ? "" : ` called "${cutText(word, 200)}"`;
    throw new Refusal("nothing-to-approve", `Nothing${called} awaits approval.`, fix);
  });
  return [...new Set(chosen)];
}

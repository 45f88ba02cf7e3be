import { cutText, nearest, Refusal, takeWithin } from "../../kernel/index.js";
import { finishBaselines } from "../baseline.js";
import { isMatterOfTaste } from "../intent/vague-words.js";
import type { Amendments, Work } from "../ledger.js";
import { projectTests, testsNamed } from "../review/named-tests.js";
import { boundsOf } from "../scope/assess.js";
import { protectionOf, relativeToRoot } from "../scope/patterns.js";
import type { Session } from "../session.js";
import { type ShownSpec, showSpec } from "./create.js";
import { chooseDecisions } from "./decisions.js";
import { findTask, loadTask, saveSpec, specPath, type Task } from "./load.js";

export interface SpecUpdate {
  specId?: string;
  answers?: { question: string; answer: string }[];
  criterionTests?: { id: string; test: string }[];
  allowFiles?: string[];
  approve?: string[];
  close?: boolean;
}

/** A question is named by its number, counted from 1, or by any part of its text that fits no other. */
function matchAnswers({ spec, approved }: Task, answers: SpecUpdate["answers"] = []): Amendments["answers"] {
  const open = [...new Set([...spec.openQuestions, ...approved.openQuestions].map(({ question }) => question))];
  return answers.map(({ question: named, answer }) => {
    const fitting = open.filter((question, index) =>
      /^\d+$/.test(named) ? index + 1 === Number(named) : question.toLowerCase().includes(named.toLowerCase()),
    );
    const [question] = fitting;
    if (question && fitting.length === 1) return { question, answer };
    const list = open.map((each, index) => `${index + 1}. ${each}`).join(" ");
    throw new Refusal(
      "unknown-question",
      `"${cutText(named, 200)}" fits ${fitting.length} of the open questions.`,
      list ? `Give its number: ${list}` : "No question is open.",
    );
  });
}

async function checkTies({ files }: Session, { spec }: Task, ties: Amendments["ties"]): Promise<void> {
  const tests = ties.length > 0 ? await projectTests(files) : [];
  const ids = spec.acceptanceCriteria.map(({ id }) => id);
  for (const { id, test } of ties) {
    if (!ids.includes(id))
      throw new Refusal(
        "unknown-criterion",
        `The spec has no criterion ${cutText(id, 50)}.`,
        `Use one of ${ids.join(", ")}.`,
      );
    if (spec.acceptanceCriteria.some((criterion) => criterion.id === id && isMatterOfTaste(criterion.text))) {
      throw new Refusal(
        "matter-of-taste",
        `${id} is a judgement of taste, which no test can show.`,
        "Leave it for the user.",
      );
    }
    if (testsNamed(tests, test).length > 0) continue;
    const closest = nearest(
      test,
      tests.map(({ name }) => name),
    );
    throw new Refusal(
      "unknown-test",
      `The project has no test "${cutText(test, 200)}".`,
      `Write the test first, and give its exact name.${closest ? ` The nearest is "${closest}".` : ""}`,
    );
  }
}

function widening(session: Session, task: Task, written: readonly string[]): string[] {
  const patterns = written.map((pattern) => relativeToRoot(session.files.root, pattern));
  const barred = patterns.find(protectionOf(boundsOf(task, task.work).protectedPaths));
  if (barred)
    throw new Refusal(
      "protected-file",
      `${barred} is protected, and can never be approved.`,
      "Leave it as it was. If it must change, the user changes it after the review.",
    );
  // An empty list allows everything, and adding to it would narrow it.
  const { allowedFiles } = task.approved.changeScope;
  return allowedFiles.length === 0 ? [] : patterns.filter((pattern) => !allowedFiles.includes(pattern));
}

async function workToUpdate(session: Session, id: string | undefined): Promise<Task & { work: Work }> {
  const task = await findTask(session, id);
  if (!task) throw new Refusal("no-open-spec", "No spec is open.", "Pass specId, or call create_task_spec.");
  if (!task.work)
    throw new Refusal("no-baseline", `Spec ${task.spec.id} has no baseline.`, "Call record_baseline for it first.");
  return { ...task, work: task.work };
}

/** All of an update is checked, and the person asked once, before any of it is stored. */
export async function updateSpec(
  session: Session,
  update: SpecUpdate,
): Promise<ShownSpec & { approvals: { what: string; channel: string }[]; next: string }> {
  const task = await workToUpdate(session, update.specId);
  const { work } = task;
  const { criterionTests: ties = [], allowFiles = [], approve = [], close } = update;
  const answers = matchAnswers(task, update.answers);
  if (answers.length + ties.length + allowFiles.length + approve.length === 0 && !close) {
    throw new Refusal(
      "nothing-to-update",
      "The call changes nothing.",
      "Pass answers, criterionTests, allowFiles, approve or close.",
    );
  }
  await checkTies(session, task, ties);
  const chosen = await chooseDecisions(session, task, work, approve);
  const allowedFiles = [
    ...new Set([...widening(session, task, allowFiles), ...chosen.flatMap(({ allows }) => allows ?? [])]),
  ];
  const asked = [
    ...(allowedFiles.length > 0 ? [{ key: "scope", what: `Widen the scope to ${allowedFiles.join(", ")}` }] : []),
    ...chosen.filter(({ allows }) => !allows),
    ...(close && !work.settledAt && !work.closedAt
      ? [{ key: "close", what: "Close the spec although no review found it ready" }]
      : []),
  ];
  const question = `Spec ${work.id} asks you to approve:\n${asked.map(({ what }) => `- ${what}`).join("\n")}`;
  const channel = asked.length > 0 ? await session.person.confirm(question, work) : undefined;

  const at = session.now();
  const approvals = channel ? asked.map(({ key, what }) => ({ key, what, channel, at })) : [];
  const spec = chosen.some(({ names }) => names.includes(specPath(work.id))) ? task.spec : undefined;
  await session.record({ type: "amended", id: work.id, amendments: { answers, ties, allowedFiles }, approvals, spec });
  const weakenings = chosen.filter(({ names }) => names.includes("integrity")).map(({ key }) => key);
  if (channel && weakenings.length > 0) await session.evidence.approve(weakenings, channel);
  if (close && !work.closedAt) {
    const firstHand = channel !== undefined && channel !== "relayed";
    await session.record({ type: "closed", id: work.id, settled: firstHand, at });
    if (firstHand) await finishBaselines(session, work.id);
  }
  const updated = await loadTask(session, work.id);
  await saveSpec(session, updated.spec);
  return {
    ...showSpec(updated.spec),
    approvals: takeWithin(
      approvals.map(({ what, channel }) => ({ what: cutText(what, 600), channel })),
      5_000,
    ),
    next: close ? "The spec is closed." : "Go on with the work, then call review_implementation.",
  };
}

import { cutText, nearest, Refusal, takeWithin } from "../../kernel/index.js";
import { unlessRefused } from "../../project/folder.js";
import { approve as approveDecisions, assess } from "../../verdict/index.js";
import { projectTests, testsNamed } from "../../verdict/named-tests.js";
import { policyOf } from "../../verdict/policy.js";
import { protectionOf } from "../../verdict/scope/files.js";
import { isMatterOfTaste } from "../intent/vague-words.js";
import type { Amendments, WorkRecord } from "../ledger.js";
import type { Session } from "../session.js";
import { joinedPiece, scopeOf } from "../work.js";
import { closeSpec, isFinished } from "./close.js";
import { type ShownSpec, showSpec } from "./create.js";
import { chooseDecisions } from "./decisions.js";
import { findTask, loadTask, saveSpec, type Task } from "./load.js";
import { relativeToRoot } from "./patterns.js";

export interface SpecUpdate {
  specId?: string;
  answers?: { question: string; answer: string }[];
  criterionTests?: { id: string; test: string }[];
  allowFiles?: string[];
  approve?: string[];
  close?: boolean;
}

export interface UpdatedSpec extends ShownSpec {
  approvals: { what: string; channel: string }[];
  next: string;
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

async function widening(session: Session, task: Task, written: readonly string[]): Promise<string[]> {
  if (written.length === 0) return [];
  const patterns = written.map((pattern) => relativeToRoot(session.files.root, pattern));
  const barred = patterns.find(protectionOf(scopeOf(task), await policyOf(session.files)));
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

async function workToUpdate(session: Session, id: string | undefined): Promise<Task & { work: WorkRecord }> {
  const task = await findTask(session, id);
  if (!task) throw new Refusal("no-open-spec", "No spec is open.", "Pass specId, or call create_task_spec.");
  if (!task.work)
    throw new Refusal("no-baseline", `Spec ${task.spec.id} has no baseline.`, "Call record_baseline for it first.");
  return { ...task, work: task.work };
}

/** All of an update is checked, and the person asked once, before any of it is stored. */
export async function updateSpec(session: Session, update: SpecUpdate): Promise<UpdatedSpec> {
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
  const { workspace } = session;
  const piece = await joinedPiece(session, task);
  const judged = approve.length > 0 ? await assess(workspace, piece) : undefined;
  const chosen = judged ? chooseDecisions(judged, approve) : [];
  const allowedFiles = await widening(session, task, allowFiles);
  // A spec whose baseline is lost must still be able to close.
  const closes = close && !(work.closedAt && work.settledAt);
  const beforeClosing = closes ? (judged ?? (await unlessRefused(assess(workspace, piece), undefined))) : undefined;
  const wasReady = work.settledAt !== undefined && (!beforeClosing || isFinished(beforeClosing, work));

  const ownDecisions = [
    ...(allowedFiles.length > 0 ? [{ key: "scope", what: `Widen the scope to ${allowedFiles.join(", ")}` }] : []),
    ...(closes && !wasReady ? [{ key: "close", what: "Close the spec although no review found it ready" }] : []),
  ];
  const asked = [...chosen.map(({ message }) => message), ...ownDecisions.map(({ what }) => what)];
  const question = [`Spec ${work.id} asks you to approve:`, ...asked.map((what) => `- ${what}`)].join("\n");
  const strict = judged?.strict ?? piece.strict;
  const findingIds = chosen.map(({ id }) => id);
  const channel = asked.length > 0 ? await session.person.confirm(question, { strict, findingIds }) : undefined;

  const at = session.now();
  const approvals = channel ? ownDecisions.map((decision) => ({ ...decision, channel, at })) : [];
  if (judged && channel) await approveDecisions(workspace, judged, chosen, { channel, at });
  await session.record({ type: "amended", id: work.id, amendments: { answers, ties, allowedFiles }, approvals });
  const closed = closes ? await closeSpec(session, work, beforeClosing, channel) : undefined;

  const updated = await loadTask(session, work.id);
  await saveSpec(session, updated.spec);
  const shown = channel ? asked.map((what) => ({ what: cutText(what, 600), channel })) : [];
  return { ...showSpec(updated.spec), approvals: takeWithin(shown, 5_000), next: nextStep(close, closed?.isSettled) };
}

function nextStep(close: boolean | undefined, isSettled = true): string {
  if (!close) return "Go on with the work, then call review_implementation.";
  if (isSettled) return "The spec is closed.";
  return "The spec is closed unfinished, and shows so until the user confirms it with `plumbline approve`. Tell them what is left undone.";
}

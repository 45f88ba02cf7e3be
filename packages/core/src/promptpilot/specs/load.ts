import { messageOf, nearest, Refusal } from "../../kernel/index.js";
import { FOLDER, readJsonFile, writeJsonFile } from "../json-file.js";
import type { Amendments, WorkRecord } from "../ledger.js";
import type { Session } from "../session.js";
import { TaskSpec } from "./schema.js";

const SPECS = `${FOLDER}/specs`;

/** A spec and what the server holds for it. A file from elsewhere has no work until it gets a baseline. */
export interface Task {
  /** As its file has it. */
  spec: TaskSpec;
  /** As it was created or last approved. */
  approved: TaskSpec;
  work: WorkRecord | undefined;
}

export type SpecSummary =
  | (Pick<TaskSpec, "id" | "title" | "status" | "taskCategory" | "createdAt"> & { hasBaseline: boolean })
  | { id: string; error: string };

export function specPath(id: string): string {
  return `${SPECS}/${id}.json`;
}

export function saveSpec({ files }: Session, spec: TaskSpec): Promise<void> {
  return writeJsonFile(files, specPath(spec.id), spec);
}

/** Applied at every read, so an update holds even when its write to the file was lost. Applying twice changes nothing. */
function amended(spec: TaskSpec, { answers, ties, allowedFiles }: Amendments): TaskSpec {
  const accepted = answers
    .map(({ question, answer }) => ({
      text: `${question} Answer: ${answer}`,
      source: "accepted" as const,
      confidence: "high" as const,
    }))
    .filter(({ text }) => !spec.requirements.some((known) => known.text === text));
  return {
    ...spec,
    requirements: [...spec.requirements, ...accepted],
    openQuestions: spec.openQuestions.filter(({ question }) => !answers.some((given) => given.question === question)),
    acceptanceCriteria: spec.acceptanceCriteria.map((criterion) => {
      const tie = ties.findLast(({ id }) => id === criterion.id);
      return tie ? { ...criterion, check: "verify_implementation", test: tie.test } : criterion;
    }),
    changeScope: {
      ...spec.changeScope,
      allowedFiles: [...new Set([...spec.changeScope.allowedFiles, ...allowedFiles])],
    },
  };
}

/** A task from the server's record alone. */
export function asApproved(work: WorkRecord, spec: TaskSpec): Task {
  const approved = amended(spec, work.amendments);
  return { spec: approved, approved, work };
}

async function knownIds(session: Session): Promise<string[]> {
  const saved = (await session.files.list(SPECS)).flatMap(({ name }) => name.match(/^(.+)\.json$/)?.[1] ?? []);
  return [...new Set([...(await session.works()).flatMap(({ id, spec }) => (spec ? [id] : [])), ...saved])];
}

export async function loadTask(session: Session, id: string): Promise<Task> {
  const work = (await session.works()).find((each) => each.id === id && each.spec);
  const inFile = /^[^\\/\0]{1,200}$/.test(id)
    ? await readJsonFile(session.files, specPath(id), TaskSpec, "invalid-spec")
    : undefined;
  // `git clean -x` removes the file, and the ledger's copy then serves.
  const found = inFile ?? work?.spec;
  if (!found) {
    const closest = nearest(id, await knownIds(session));
    const fix = closest
      ? `Did you mean ${closest}? promptpilot://task-specs lists them all.`
      : "Call create_task_spec first.";
    throw new Refusal("unknown-spec", `There is no spec ${id.slice(0, 200)} in ${session.files.root}.`, fix);
  }
  // A copied file keeps the id inside it; its name is what counts.
  const spec = { ...found, id, status: work?.closedAt ? ("done" as const) : found.status };
  if (!work?.spec) return { spec, approved: spec, work };
  return { spec: amended(spec, work.amendments), approved: amended(work.spec, work.amendments), work };
}

/** Newest first. A file that cannot be read is listed with its fault. */
export async function listSpecs(session: Session): Promise<SpecSummary[]> {
  const summaries = await Promise.all(
    (await knownIds(session)).map(async (id): Promise<SpecSummary> => {
      try {
        const { spec, work } = await loadTask(session, id);
        const { title, status, taskCategory, createdAt } = spec;
        return { id, title, status, taskCategory, createdAt, hasBaseline: work !== undefined };
      } catch (error) {
        return { id, error: messageOf(error) };
      }
    }),
  );
  const created = (summary: SpecSummary): string => ("createdAt" in summary ? summary.createdAt : "");
  return summaries.reverse().sort((a, b) => created(b).localeCompare(created(a)));
}

/** Writing `done` into the file closes only work that was found ready. */
export function isOpen({ spec, work }: Task): boolean {
  return spec.status !== "done" || (work !== undefined && !work.closedAt && !work.settledAt);
}

/** The named spec, or else the latest open one. */
export async function findTask(session: Session, id: string | undefined): Promise<Task | undefined> {
  if (id !== undefined) return loadTask(session, id);
  for (const work of (await session.works()).toReversed()) {
    const task = work.spec && !work.closedAt ? await loadTask(session, work.id) : undefined;
    if (task && isOpen(task)) return task;
  }
  const unadopted = (await listSpecs(session)).find((each) => "status" in each && each.status !== "done");
  return unadopted && loadTask(session, unadopted.id);
}

/** What a call is about: a spec's work, or with no open spec the standalone baseline, if it is the latest work. */
export async function findWork(session: Session, id: string | undefined): Promise<{ task?: Task; work?: WorkRecord }> {
  const task = await findTask(session, id);
  if (task) return { task, work: task.work };
  const latest = (await session.works()).at(-1);
  return { work: latest?.spec ? undefined : latest };
}

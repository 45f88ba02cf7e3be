import { type Files, messageOf, Refusal } from "../kernel/index.js";
import type { Run } from "./machine/run.js";
import { firstOpenId } from "./machine/trials.js";
import { isRecord, parseJson } from "./trials/values.js";
import { summaryOf, viewOf } from "./view.js";

export const RECORD_FILE = "run.json";
const RECORD_FORMAT = 1;

/** The run's folder holds its log, so that one folder is the whole run. */
export function streamOf(id: string): string {
  return `${id}/log`;
}

/** `run.json`: the run for a person or a script to read. The server never takes anything from it. */
export function recordOf(run: Run): string {
  const { dispatch } = run;
  const { final, next: _, ...view } = viewOf(run);
  const { mode, created_at, updated_at } = summaryOf(run);
  const record = {
    format: RECORD_FORMAT,
    revision: run.revision,
    mode,
    created_at,
    updated_at,
    ...view,
    dispatch: dispatch && { id: firstOpenId(run), stage: dispatch.stage },
    final: final && { file: final.file, approved: final.approved },
    decisions: run.decisions,
  };
  return `${JSON.stringify(record, null, 2)}\n`;
}

/** A link in place of the run's folder or its log would have the server read and write somewhere else. */
export async function refuseLinkedFolder(files: Files, id: string): Promise<void> {
  const real = await files.resolve(streamOf(id)).catch((error: unknown) => {
    if (error instanceof Refusal && error.code === "outside-root") return undefined;
    throw error;
  });
  if (real === streamOf(id)) return;
  const message = `The folder of run ${id}, or its log, is a symlink, which the server does not follow.`;
  throw new Refusal("linked-run", message, `Tell the user. They can put the real folder back in ${files.root}.`);
}

export interface FolderReport {
  /** Files that someone changed. */
  warnings: string[];
  /** Files that could not be written. */
  unsaved: string[];
}

/** Writes what is missing from the run's folder. A changed artifact is left as it is found, and reported. */
export async function syncFolder(files: Files, run: Run): Promise<FolderReport> {
  const { id } = run.start;
  const kinds = new Map((await files.list(id)).map(({ name, kind }) => [name, kind]));
  const report: FolderReport = { warnings: [], unsaved: [] };
  const changed = (file: string, how: string): number =>
    report.warnings.push(`${file} ${how}. The run uses the original; delete the file to have that rebuilt.`);

  for (const [file, text] of run.artifacts) {
    const kind = kinds.get(file) ?? "file";
    if (kind !== "file") changed(file, `was replaced by a ${kind === "link" ? "symlink" : "folder or special file"}`);
    else {
      await files.write(`${id}/${file}`, text).catch((error: unknown) => {
        if (error instanceof Refusal && error.code === "file-exists") changed(file, "was changed after it was saved");
        else report.unsaved.push(messageOf(error));
      });
    }
  }
  await syncRecord(files, run, kinds.get(RECORD_FILE), report).catch((error) => report.unsaved.push(messageOf(error)));
  return report;
}

async function syncRecord(files: Files, run: Run, kind: string | undefined, report: FolderReport): Promise<void> {
  const path = `${run.start.id}/${RECORD_FILE}`;
  const record = recordOf(run);
  const found = kind === "file" ? await files.readText(path) : undefined;
  if (found === record) return;
  if (kind === "link") await files.remove(path);
  await files.write(path, record, { overwrite: true });

  const [, format, revision] = /^\{\n {2}"format": (\d+),\n {2}"revision": (\d+),/.exec(found ?? "") ?? [];
  const isOfAnotherTime = format && (Number(format) !== RECORD_FORMAT || Number(revision) !== run.revision);
  if (!kind || isOfAnotherTime || isPartOf(parseJson(found ?? ""), JSON.parse(record))) return;
  report.warnings.push(`${RECORD_FILE} was changed, and has been rebuilt from the log.`);
}

/** An earlier release wrote fewer fields, which is no change by a person. */
function isPartOf(part: unknown, whole: unknown): boolean {
  if (!isRecord(part) || !isRecord(whole)) return JSON.stringify(part) === JSON.stringify(whole);
  return Object.entries(part).every(([key, value]) => isPartOf(value, whole[key]));
}

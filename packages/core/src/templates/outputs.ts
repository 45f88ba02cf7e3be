import { counted } from "../kernel/counted.js";
import { cutText, type Files, Refusal, takeWithin } from "../kernel/index.js";
import { renderText } from "./blocks.js";
import { type Job, type Report, withProgress } from "./job.js";

export const DEFAULT_OUTPUT_DIR = "poml-output";

export type Format = "md" | "poml" | "both";

/** A file to generate. `facts` join its proposal. */
export interface Output<Facts = unknown> {
  path: string;
  content: string;
  facts?: Facts;
}

export interface Proposal {
  path: string;
  exists: boolean;
  /** What `apply` would do. `keep`: the file differs, and replacing it was not asked for. */
  action: "create" | "replace" | "keep" | "unchanged";
  preview: string;
}

export interface Delivery<Facts = unknown> extends Report {
  proposals?: (Proposal & Facts)[];
  wrote?: string[];
}

export interface DeliveryOptions {
  mode: "plan" | "apply";
  overwrite?: boolean | undefined;
  /** The argument that permits replacing a file, if it is not `overwrite`. */
  overwriteName?: string;
  /** How much of the result the lists may take. */
  maxChars?: number;
}

const LIST_CHARS = 24_000;
const MIN_PREVIEW_CHARS = 150;
const MAX_PREVIEW_CHARS = 6_000;
const MAX_WARNING_CHARS = 3_000;

export function inFolder(folder: string, name: string): string {
  return folder === "." ? name : `${folder}/${name}`;
}

/** One document as POML, as the Markdown that it renders to, or both. */
export async function inFormat(format: Format, stem: string, poml: string): Promise<Output[]> {
  return [
    ...(format === "poml" ? [] : [{ path: `${stem}.md`, content: `${(await renderText(poml)).text}\n` }]),
    ...(format === "md" ? [] : [{ path: `${stem}.poml`, content: poml }]),
  ];
}

export function fewWarnings(warnings: readonly string[]): string[] {
  const shown = takeWithin(warnings, MAX_WARNING_CHARS);
  return shown.length < warnings.length
    ? [...shown, `${warnings.length - shown.length} more warnings are left out.`]
    : shown;
}

async function actionFor(files: Files, { path, content }: Output, overwrite: boolean): Promise<Proposal["action"]> {
  const found = await files.stat(path);
  if (found && found.kind !== "file")
    throw new Refusal(
      "not-a-file",
      `${path} is in the way: it is not a file.`,
      "Move it, or choose another output folder.",
    );
  if (!found) return "create";
  // Git may have changed the line ends on checkout.
  const same =
    found.size <= content.length * 4 &&
    (await files.readText(path)).replaceAll("\r\n", "\n") === content.replaceAll("\r\n", "\n");
  return same ? "unchanged" : overwrite ? "replace" : "keep";
}

async function assertFolders(files: Files, outputs: readonly Output[]): Promise<void> {
  const folders = new Set(
    outputs.flatMap(({ path }) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
  );
  for (const folder of folders) {
    if (((await files.stat(folder))?.kind ?? "folder") !== "folder") {
      throw new Refusal(
        "not-a-folder",
        `${folder} is in the way: it is not a folder.`,
        "Move it, or choose another output folder.",
      );
    }
  }
}

/** As many proposals as fit, sharing what room is left among their previews. */
function withPreviews<Shown extends Proposal>(all: readonly Shown[], maxChars: number): Shown[] {
  const sizeOf = (proposal: Shown): number => JSON.stringify({ ...proposal, preview: "" }).length + 40;
  const shown = takeWithin(all, maxChars, (proposal) => sizeOf(proposal) + MIN_PREVIEW_CHARS * 1.25);
  const room = (maxChars - shown.reduce((sum, proposal) => sum + sizeOf(proposal), 0)) / shown.length / 1.25;
  const previewChars = Math.floor(Math.min(MAX_PREVIEW_CHARS, Math.max(MIN_PREVIEW_CHARS, room)));
  return shown.map((proposal) => ({ ...proposal, preview: cutText(proposal.preview, previewChars) }));
}

/** Proposes the outputs or writes them. Every path is checked before the first write. */
export async function deliver<Facts>(
  files: Files,
  outputs: readonly Output<Facts>[],
  { mode, overwrite = false, overwriteName = "overwrite", maxChars = LIST_CHARS }: DeliveryOptions,
  job: Job,
): Promise<Delivery<Facts>> {
  await assertFolders(files, outputs);
  const all: (Proposal & Facts)[] = [];
  for await (const output of withProgress(outputs, "Comparing", job)) {
    const action = await actionFor(files, output, overwrite);
    all.push({
      path: output.path,
      exists: action !== "create",
      action,
      ...(output.facts as Facts),
      preview: output.content,
    });
  }
  const having = (...actions: string[]): Proposal[] => all.filter(({ action }) => actions.includes(action));
  const due = having("create", "replace");
  const warnings = having("keep").map(
    ({ path }) => `${path} exists with other content and is kept. Pass ${overwriteName}: true to replace it.`,
  );
  const cutNotice = (shown: number, total: number): string[] =>
    shown < total ? [`Only the first ${shown} of ${total} files are listed.`] : [];
  job.debug?.("outputs", {
    mode,
    paths: due.slice(0, 50).map(({ path }) => path),
    due: due.length,
    kept: warnings.length,
  });

  if (mode === "plan") {
    const proposals = withPreviews(all, maxChars);
    const next = `Nothing was written. Mode "apply" would write ${counted(due.length, "file")}.`;
    return { proposals, notes: [next, ...cutNotice(proposals.length, all.length)], warnings };
  }
  for await (const { path, preview } of withProgress(due, "Writing", job))
    await files.write(path, preview, { overwrite });
  const wrote = takeWithin(
    due.map(({ path }) => path),
    maxChars,
  );
  const unchanged = having("unchanged").length;
  const done = `Wrote ${counted(due.length, "file")}${unchanged > 0 ? `; ${unchanged} already up to date` : ""}.`;
  return { wrote, notes: [done, ...cutNotice(wrote.length, due.length)], warnings };
}

/** A delivery with a generator's own notes after its, and its warnings before. */
export function reported<Delivered extends Report>(
  delivery: Delivered,
  { notes = [], warnings = [] }: Partial<Report>,
): Delivered {
  return {
    ...delivery,
    notes: [...delivery.notes, ...notes],
    warnings: fewWarnings([...warnings, ...delivery.warnings]),
  };
}

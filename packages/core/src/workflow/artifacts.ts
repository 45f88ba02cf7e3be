import { NOTES_HEADER } from "../evidence/tree/ignored.js";
import { type Files, messageOf, Refusal } from "../kernel/index.js";
import type { Artifact, Completed, Plan } from "./rules/events.js";
import type { Workflow } from "./rules/state.js";
import type { WorkflowSetting } from "./setting.js";
import { finalReport, jsonReport } from "./views/report.js";

const DEFAULT_OUTPUT_DIR = "workflows";
// A name has at most 255 bytes, and a character takes up to four.
const SLUG_CHARACTERS = 50;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;
const EXTENSIONS = { markdown: "md", json: "json", text: "txt" } as const;

type Folder = Plan["folder"];

export interface ArtifactFile {
  name: string;
  content: string;
}

/** A file name from words in any script. */
function slugOf(text: string, fallback: string): string {
  const words =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  const slug = [...words.join("-")].slice(0, SLUG_CHARACTERS).join("").replace(/-$/, "");
  return WINDOWS_DEVICE.test(slug) ? `${slug}-${fallback}` : slug || fallback;
}

function holds({ content }: Artifact, fields: Completed["fields"]): boolean {
  const held: Completed["fields"] | null = JSON.parse(content.trim());
  return Object.entries(fields).every(([name, value]) => JSON.stringify(held?.[name]) === JSON.stringify(value));
}

/** The submitted fields follow the first notes. With only JSON that lacks them, they get a file of their own. */
function withFields({ artifacts, fields }: Pick<Completed, "artifacts" | "fields">): Artifact[] {
  if (Object.keys(fields).length === 0) return artifacts;
  const json = JSON.stringify(fields, null, 2);
  const notes = artifacts.find(({ format }) => format !== "json");
  if (!notes) {
    const isHeld = artifacts.some((artifact) => holds(artifact, fields));
    return isHeld ? artifacts : [...artifacts, { format: "json", content: `${json}\n` }];
  }
  const block =
    notes.format === "markdown" ? `## Submitted fields\n\n\`\`\`json\n${json}\n\`\`\`` : `Submitted fields:\n${json}`;
  const content = `${notes.content.trimEnd()}\n\n${block}\n`;
  return artifacts.map((artifact) => (artifact === notes ? { ...notes, content } : artifact));
}

/** The files of each completed phase, numbered in the order of completion. */
export function phaseFiles({ completed }: Workflow): ArtifactFile[][] {
  return completed.map(({ phase, at, ...submitted }, index) =>
    withFields(submitted).map(({ format, content }, place, artifacts) => {
      const twins = artifacts.slice(0, place).filter((other) => other.format === format).length;
      const stem = `${stemOf(index, slugOf(phase, "phase"), at)}${twins > 0 ? `-${twins + 1}` : ""}`;
      return { name: `${stem}.${EXTENSIONS[format]}`, content };
    }),
  );
}

/** The Markdown report first. Empty until the workflow is complete. */
export function reportFiles(workflow: Workflow): ArtifactFile[] {
  if (!workflow.finished) return [];
  const stem = stemOf(workflow.completed.length, "report", workflow.finished.at);
  const json = workflow.plan.preferences.includes("json")
    ? [{ name: `${stem}.json`, content: jsonReport(workflow) }]
    : [];
  return [{ name: `${stem}.md`, content: finalReport(workflow) }, ...json];
}

function stemOf(index: number, slug: string, at: string): string {
  return `${String(index + 1).padStart(2, "0")}-${slug}-${at.slice(0, "yyyy-mm-dd".length)}`;
}

export function pathOf({ plan }: Workflow, { name }: ArtifactFile): string {
  return `${plan.folder.path}/${name}`;
}

/** Where artifacts go. The agent's choice is confined to the root, and the operator's is not. */
export async function outputFolder(setting: WorkflowSetting, requested: string | undefined): Promise<Folder> {
  const { workspace, outputDir, openFolder } = setting;
  if (requested) return { path: await workspace.files.resolve(requested), outside: false };
  if (!outputDir) return { path: DEFAULT_OUTPUT_DIR, outside: false };
  return workspace.files.resolve(outputDir).then(
    (path) => ({ path, outside: false }),
    () => ({ path: outputDir.replace(/[\\/]+$/, ""), outside: openFolder !== undefined }),
  );
}

function open({ workspace, openFolder }: WorkflowSetting, { path, outside }: Folder): { files: Files; prefix: string } {
  return outside && openFolder ? { files: openFolder(path), prefix: "." } : { files: workspace.files, prefix: path };
}

// The id makes the file differ between workflows, so that writing it claims the folder.
const ignoreFile = (id: string): string => `${NOTES_HEADER} ${id}\n*\n`;

/** A folder of the task's own: never one that exists, or that another workflow has. */
export async function claimFolder(
  setting: WorkflowSetting,
  parent: Folder,
  work: { id: string; task: string; taken: readonly string[] },
): Promise<{ folder: Folder; warnings: string[] }> {
  const slug = slugOf(work.task, "task");
  for (let count = 1; ; count++) {
    const name = count === 1 ? slug : `${slug}-${count}`;
    const folder = { ...parent, path: parent.path === "." ? name : `${parent.path}/${name}` };
    if (work.taken.includes(folder.path)) continue;
    try {
      const { files, prefix } = open(setting, folder);
      if (await files.stat(prefix)) continue;
      await files.write(`${prefix}/.gitignore`, ignoreFile(work.id));
      return { folder, warnings: [] };
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "file-exists")) return { folder, warnings: [unsaved(error)] };
    }
  }
}

/** Writes whatever the folder lacks, so a crash or `git clean` costs nothing. Gives a warning if it cannot. */
export async function saveArtifacts(setting: WorkflowSetting, workflow: Workflow): Promise<string[]> {
  const ignore = { name: ".gitignore", content: ignoreFile(workflow.plan.id) };
  try {
    const { files, prefix } = open(setting, workflow.plan.folder);
    for (const { name, content } of [ignore, ...phaseFiles(workflow).flat(), ...reportFiles(workflow)]) {
      if (!(await files.stat(`${prefix}/${name}`))) await files.write(`${prefix}/${name}`, content);
    }
    return [];
  } catch (error) {
    return [unsaved(error)];
  }
}

function unsaved(error: unknown): string {
  return `Artifacts cannot be saved, so their paths are only suggestions. The workflow goes on and keeps them in its log. ${messageOf(error)}`;
}

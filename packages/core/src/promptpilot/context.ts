import * as z from "zod";
import { cutText, type Files, type Machine, openStore, sha256, takeWithin, type Workspace } from "../kernel/index.js";
import { CONFIG_FILE, inspectProject } from "../project/index.js";
import { ContextFile, fromFile, inProfileShape, LISTS, ProjectContext, profileFields } from "./context-shapes.js";
import { FOLDER, readJsonFile, writeJsonFile } from "./json-file.js";

const PATH = `${FOLDER}/context.json`;
const STREAM = "promptpilot/context";
const CONTEXT_CHARS = 24_000;
// The second shape repeats the first, so it gets less room.
const PROFILE_CHARS = 8_000;
const KEY_SETTINGS = /^(tsconfig\.json|(next|vite|nuxt|svelte|astro|tailwind)\.config\.\w+)$/;

const Texts = z.array(z.string());
const Strings = z.record(z.string(), z.string());

const ContextUpdate = z.object({
  architecture: z.string().optional(),
  conventions: Texts.optional(),
  commands: Strings.optional(),
  designRules: Texts.optional(),
  constraints: Texts.optional(),
  knownRisks: Texts.optional(),
  decision: z.object({ decision: z.string(), reason: z.string() }).optional(),
  changeNote: z.string().optional(),
  remove: Texts.optional(),
});
export type ContextUpdate = z.infer<typeof ContextUpdate>;
const Logged = ContextUpdate.extend({ id: z.string(), at: z.string(), keyFiles: Strings });
type Logged = z.infer<typeof Logged>;

/** The file is the truth. Updates pass through a log first, so that two writers cannot lose each other's. */
const updates: Machine<readonly Logged[], Logged, Logged> = {
  name: "promptpilot-context",
  version: 1,
  initial: [],
  event: Logged,
  decide: (_logged, update) => [update],
  evolve: (logged, update) => [...logged, update],
};

export interface ContextReport {
  context: ProjectContext | null;
  /** `missing`: no context has been saved. */
  freshness: { fresh: boolean; staleFiles: string[]; missing: boolean };
  next: string;
}

function applied(context: ProjectContext, update: Logged): ProjectContext {
  const { at, decision, changeNote } = update;
  const kept = (entry: string): boolean => !update.remove?.includes(entry);
  const lists = LISTS.map((name) => [name, [...new Set([...context[name].filter(kept), ...(update[name] ?? [])])]]);
  const decisions = context.decisions.filter((each) => kept(each.decision) && each.decision !== decision?.decision);
  return {
    ...context,
    ...Object.fromEntries(lists),
    updatedAt: at,
    architecture: update.architecture ?? context.architecture,
    commands: {
      ...Object.fromEntries(Object.entries(context.commands).filter(([name]) => kept(name))),
      ...update.commands,
    },
    decisions: decision ? [...decisions, { ...decision, at }] : decisions,
    changeNotes: changeNote ? [...context.changeNotes, { note: changeNote, at }] : context.changeNotes,
    keyFiles: update.keyFiles,
    lastUpdateId: update.id,
  };
}

function readFile(files: Files): Promise<ContextFile | undefined> {
  return readJsonFile(files, PATH, ContextFile, "invalid-context");
}

/** The file, with the logged updates that it does not have yet. */
export async function readContext({ files, local }: Workspace): Promise<ProjectContext | undefined> {
  const file = await readFile(files);
  const saved = file && fromFile(file);
  const logged = await openStore(local.log, updates).read(STREAM);
  const pending = logged.slice(logged.findIndex(({ id }) => id === saved?.lastUpdateId) + 1);
  return pending.length > 0 ? pending.reduce(applied, saved ?? ProjectContext.parse({})) : saved;
}

async function hashKeyFiles(files: Files): Promise<Record<string, string>> {
  const { manifests, instructionFiles } = await inspectProject(files);
  const settings = (await files.list("."))
    .map(({ name }) => name)
    .filter((name) => name === CONFIG_FILE || KEY_SETTINGS.test(name));
  const hash = async (path: string): Promise<string> =>
    sha256((await files.readText(path).catch(() => "")).replaceAll("\r\n", "\n")).slice(0, 16);
  return Object.fromEntries(
    await Promise.all([...manifests, ...instructionFiles, ...settings].map(async (path) => [path, await hash(path)])),
  );
}

/** PromptPilot watches fewer files, and hashes their bytes as they are. */
async function hashAsPromptPilot(files: Files, paths: readonly string[]): Promise<Record<string, string>> {
  const hash = async (path: string): Promise<string> =>
    sha256(await files.readBytes(path).catch(() => "")).slice(0, 16);
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await hash(path)])));
}

/** A value that is too long keeps the start of each text and the latest entries of each list. */
function within<Value>(value: Value, chars: number): Value {
  if (JSON.stringify(value).length <= chars) return value;
  const cut = (_key: string, part: unknown): unknown => {
    if (typeof part === "string") return cutText(part, Math.floor(chars / 12));
    return Array.isArray(part) ? takeWithin(part.toReversed(), Math.floor(chars / 9.6)).reverse() : part;
  };
  return JSON.parse(JSON.stringify(value, cut));
}

function report(context: ProjectContext | undefined, keyFiles: Record<string, string>): ContextReport {
  if (!context) {
    return {
      context: null,
      freshness: { fresh: false, staleFiles: [], missing: true },
      next: "Nothing is saved yet. Record what lasts with update_project_context.",
    };
  }
  const staleFiles = Object.keys({ ...context.keyFiles, ...keyFiles }).filter(
    (path) => context.keyFiles[path] !== keyFiles[path],
  );
  const copy = profileFields(context);
  const [shown, shownCopy] = [within(context, CONTEXT_CHARS), within(copy, PROFILE_CHARS)];
  const tooLong = shown !== context || shownCopy !== copy;
  const advice =
    staleFiles.length > 0
      ? "Read the stale files, then confirm or correct the context with update_project_context."
      : "Follow it.";
  return {
    context: { ...shown, ...shownCopy },
    freshness: { fresh: staleFiles.length === 0, staleFiles, missing: false },
    next: `${advice} Its commands are notes, never checks.${tooLong ? ` It is shortened here; ${PATH} has all of it.` : ""}`,
  };
}

export async function getContext(workspace: Workspace): Promise<ContextReport> {
  const context = await readContext(workspace);
  if (!context) return report(context, {});
  const { files } = workspace;
  const isPromptPilots = !context.lastUpdateId && (await readFile(files))?.fingerprints !== undefined;
  return report(
    context,
    await (isPromptPilots ? hashAsPromptPilot(files, Object.keys(context.keyFiles)) : hashKeyFiles(files)),
  );
}

export async function updateContext(workspace: Workspace, update: ContextUpdate, at: string): Promise<ContextReport> {
  // A faulty file is refused before anything is logged.
  const hasProfile = (await readFile(workspace.files))?.profile !== undefined;
  const keyFiles = await hashKeyFiles(workspace.files);
  const store = openStore(workspace.local.log, updates);
  await store.execute(STREAM, { ...update, id: crypto.randomUUID(), at, keyFiles });
  for (;;) {
    const context = await readContext(workspace);
    await writeJsonFile(workspace.files, PATH, context && hasProfile ? inProfileShape(context) : context);
    // If another update came meanwhile, this write may have gone over that writer's.
    if ((await store.read(STREAM)).at(-1)?.id === context?.lastUpdateId) return report(context, keyFiles);
  }
}

// Ignored files that the change may rest on.
import { joinPath } from "../../project/folder.js";
import { baseName, folderOf, isDocPath, isNoise, isOutputPath } from "../../project/paths/index.js";
import { readDocuments } from "../../project/request/documents.js";
import { importsIn } from "../../syntax/index.js";
import { ignoredFiles } from "../tree/ignored.js";
import { type ChangedSource, isChangedLine } from "./change.js";
import type { Place, Reliance } from "./facts.js";
import type { Study } from "./study.js";

const MOST_REFERENCES = 2_000;
const QUOTED_PATH = /["'`]([\w@./-]{3,200})["'`]/g;
/** As in `join(folder, "samples", "a.log")` and `folder / "samples" / "a.log"`. */
const BETWEEN_SEGMENTS = /["'](?:,| \/) ["']/g;
const ENDINGS = ["", ".js", ".ts", ".json", ".py", "/index.js", "/index.ts", "/__init__.py"];
const SCRIPTS = /(^|\/)(package\.json|Makefile|justfile|pyproject\.toml|setup\.py|build\.rs)$|^scripts?\//;
const GENERATOR = /\b(gen|generate|\w*codegen|protoc|prisma|openapi|relay-compiler)\b/;

interface Reference extends Place {
  path: string;
}

/** The paths and modules that the changed lines name, and that the file did not name before. */
function referencesIn(file: ChangedSource): Reference[] {
  const { path, text, source, before } = file;
  const quoted = text.split("\n").flatMap((content, at) => {
    const named = isChangedLine(file, at + 1) ? [content, content.replace(BETWEEN_SEGMENTS, "/")] : [];
    const paths = new Set(named.flatMap((spelling) => [...spelling.matchAll(QUOTED_PATH)].map(([, one = ""]) => one)));
    return [...paths].map((written) => ({ written, path: written, line: at + 1 }));
  });
  const modules = (source?.language === "python" ? importsIn(source) : []).flatMap(({ from, names, line }) => {
    const folder = from.replace(/^\.+/, (dots) => "../".repeat(dots.length - 1)).replace(/(?<=\w)\./g, "/");
    const inside = names.map(({ name }) => ({ written: name, path: joinPath(folder || ".", name), line }));
    return [{ written: from, path: folder, line }, ...inside].filter(() => isChangedLine(file, line));
  });
  const fresh = [...quoted, ...modules].filter(({ written }) => !before?.includes(written));
  return fresh.map(({ path: named, line }) => ({ path: named, file: path, line }));
}

/** Ignored files that the changed lines name, or that were written since `since`. */
export async function ignoredSuspects(study: Study, since: number | undefined): Promise<Reliance[]> {
  const { workspace, tree, change } = study;
  const { disk } = workspace;
  if (tree.ignored.length === 0) return [];
  const isIgnoredFile = (path: string): boolean =>
    tree.ignored.some((top) => top === path || (top.endsWith("/") && path.startsWith(top))) &&
    // A log that the change names may be a test's sample.
    (path.endsWith(".log") || !isNoise(path, false)) &&
    disk.look(path)?.kind === "file";
  const watched = ignoredFiles(workspace, tree);
  const found = new Map<string, Place | undefined>();
  const references = change.files
    .filter(({ path }) => !isDocPath(path) && !path.endsWith(".gitignore"))
    .flatMap(referencesIn);
  for (const { path, ...place } of references.slice(0, MOST_REFERENCES)) {
    const stems = [folderOf(place.file) || ".", ".", "src"].map((folder) => joinPath(folder, path));
    const spellings = stems.flatMap((stem) => [...ENDINGS.map((end) => stem + end), stem.replace(/\.js$/, ".ts")]);
    const byName = path.includes(".") ? watched.filter((each) => baseName(each) === baseName(path)) : [];
    for (const each of [...spellings.filter(isIgnoredFile), ...byName]) found.set(each, found.get(each) ?? place);
  }
  for (const path of since === undefined ? [] : watched) {
    const isNew = (disk.look(path)?.changedMs ?? 0) > (since ?? 0) && !isOutputPath(path);
    if (isNew && !found.has(path)) found.set(path, undefined);
  }
  if (found.size === 0) return [];

  const scripts = await readDocuments(
    workspace.files,
    study.paths.filter((path) => SCRIPTS.test(path)),
  );
  const isGenerated = (path: string): boolean =>
    (/generated|__gen/.test(path) && scripts.some(({ text }) => GENERATOR.test(text))) ||
    (isOutputPath(path) && scripts.some(({ text }) => /"(build|prepare|pretest)"/.test(text))) ||
    scripts.some(
      ({ text }) => text.includes(baseName(path)) || (path.includes("/") && text.includes(`${folderOf(path)}/`)),
    );
  // Each developer is meant to write their own, from the example that is committed.
  const hasExample = (path: string): boolean =>
    study.paths.some((each) => each.replace(/[.-](example|sample|template|dist)\b/, "") === path);
  return [...found].map(([name, place]) => ({
    type: "ignored-file",
    name,
    place,
    mayBeInstalled: isGenerated(name) || hasExample(name),
  }));
}

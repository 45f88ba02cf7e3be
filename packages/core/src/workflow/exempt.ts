import { isLockfile, isSnapshotPath } from "../evidence/index.js";
import type { Files } from "../kernel/index.js";

const GENERATED_FOLDER = /(^|\/)(dist|generated|__generated__|node_modules|vendor)\//;
const GENERATED_NAME =
  /\.(min\.(js|css)|(js|css|ts)\.map|pb\.\w+|(gen|generated|g|designer)\.\w+|tsbuildinfo)$|_pb2(_grpc)?\.pyi?$/i;
const GENERATED_MARK = /@generated|auto-?generated|generated\b.{0,200}\bdo not (edit|modify)/is;
const HEADER_LINES = 5;
const MARKED_AS_GENERATED = /^(\S+)\s.*\blinguist-generated(=true)?(\s|$)/;

/** Whether the safety rule lets a file change unread. `text` must give the file as it was before the agent came. */
export type IsExempt = (path: string, text: () => Promise<string | undefined>) => Promise<boolean>;

/** Lockfiles, and files that their name, their header or `attributes` (a `.gitattributes`) marks as generated. */
export async function exemptions(attributes: string | undefined): Promise<IsExempt> {
  const patterns = (attributes ?? "").split(/\r?\n/).flatMap((line) => MARKED_AS_GENERATED.exec(line)?.[1] ?? []);
  const marked =
    patterns.length > 0 ? (await import("ignore")).default({ allowRelativePaths: true }).add(patterns) : undefined;
  return async (path, text) => {
    if (isLockfile(path) || isSnapshotPath(path) || marked?.ignores(path)) return true;
    if (GENERATED_FOLDER.test(path) || GENERATED_NAME.test(path)) return true;
    return GENERATED_MARK.test(((await text()) ?? "").split("\n", HEADER_LINES).join("\n"));
  };
}

/** Undefined for whatever cannot be read as a file. */
export function textIfAny(files: Files, path: string): Promise<string | undefined> {
  return files.readText(path).catch(() => undefined);
}

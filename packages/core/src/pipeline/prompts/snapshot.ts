import { decodeText, type Files, looksBinary } from "../../kernel/index.js";
import type { StoredSource } from "../machine/events.js";
import { invalidPrompt, type PromptSource } from "./source.js";

const MAX_BYTES = 10 * 1024 * 1024;

export interface Recording {
  files: Files;
  /** What was read through `files` so far, as base64 by path. */
  saved(): StoredSource["files"];
}

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
}

/** A run keeps the files that its prompt reads, so that every candidate is measured with the same ones. */
export function recordReads(project: Files): Recording {
  const contents = new Map<string, Uint8Array>();
  const files: Files = {
    ...project,
    async readBytes(path, maxBytes) {
      const bytes = await project.readBytes(path, maxBytes);
      contents.set(path, bytes);
      return bytes;
    },
    async list(folder) {
      const entries = await project.list(folder);
      // A listing needs only the names.
      for (const { name } of entries.filter(({ kind }) => kind === "file")) {
        const path = folder === "." ? name : `${folder}/${name}`;
        if (!contents.has(path)) contents.set(path, new Uint8Array());
      }
      return entries;
    },
  };

  function saved(): StoredSource["files"] {
    const size = [...contents.values()].reduce((sum, bytes) => sum + bytes.length, 0);
    if (size > MAX_BYTES) {
      throw invalidPrompt(
        `The prompt reads ${size} bytes of files; a run keeps at most ${MAX_BYTES}.`,
        "Use less data.",
      );
    }
    const paths = [...contents.keys()].sort();
    return Object.fromEntries(paths.map((path) => [path, toBase64(contents.get(path) ?? new Uint8Array())]));
  }
  return { files, saved };
}

export function restoreSource(stored: StoredSource): PromptSource {
  const files = Object.entries(stored.files).map(([path, base64]) => [path, fromBase64(base64)]);
  return { ...stored, files: Object.fromEntries(files) };
}

/** The text files that the prompt reads. */
export function savedTexts({ files }: StoredSource): { path: string; text: string }[] {
  return Object.entries(files).flatMap(([path, base64]) => {
    const bytes = fromBase64(base64);
    return bytes.length === 0 || looksBinary(bytes) ? [] : { path, text: decodeText(bytes).text };
  });
}

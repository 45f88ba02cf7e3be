import fs from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { decodeText, Refusal } from "@plumbline/core/kernel";
import { backupsOf, type ConfigFile } from "./config-file.js";
import type { Format } from "./format.js";

/** One thing that setup puts in a file. Both functions leave a text alone that is already as wanted. */
export interface Edit {
  label: string;
  add(text: string, format: Format): string;
  remove(text: string, format: Format): string;
}

export interface PlannedChange {
  file: ConfigFile;
  /** Undefined when the file goes. */
  text: string | undefined;
  /** The labels of the edits that change something. */
  labels: string[];
}

function applied(text: string, format: Format, edits: readonly Edit[], way: "add" | "remove"): string {
  // New keys go to the top of an object, so the last edit is made first.
  return edits.reduceRight((edited, edit) => edit[way](edited, format), text);
}

/** Computes a file's new text, and writes nothing. */
export function planChange(file: ConfigFile, edits: readonly Edit[], way: "add" | "remove"): PlannedChange {
  const { format } = file;
  try {
    const labels = edits.filter((edit) => edit[way](file.text, format) !== file.text).map(({ label }) => label);
    const text = applied(file.text, format, edits, way);
    format.parse(text);
    if (applied(text, format, edits, way) !== text) throw new Error("The edit did not take.");
    return { file, labels, text: way === "remove" && labels.length > 0 ? asBeforeSetup(file, edits, text) : text };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      "unusual-config",
      `${file.path} keeps its servers or hooks in a form that setup cannot edit safely. It was left alone.`,
      "Edit it by hand, or move it away and run this again to see the entries that it needs.",
    );
  }
}

/** Adding reformats the lines beside an entry. When nothing else has changed since, a backup has them as they were. */
function asBeforeSetup({ path, format }: ConfigFile, edits: readonly Edit[], text: string): string | undefined {
  const compact = (content: string): unknown => [format.parse(content), content.replace(/\s/g, "")];
  const original = backupsOf(path)
    .map((backup) => decodeText(fs.readFileSync(backup)).text)
    .find((saved) => {
      try {
        const undone = applied(applied(saved, format, edits, "add"), format, edits, "remove");
        return applied(saved, format, edits, "remove") === saved && isDeepStrictEqual(compact(undone), compact(text));
      } catch {
        return false;
      }
    });
  return original ?? (/^(\{\s*\})?$/.test(text.trim()) ? undefined : text);
}

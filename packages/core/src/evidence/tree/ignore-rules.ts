import ignore, { type Ignore } from "ignore";
import { type Disk, decodeText } from "../../kernel/index.js";

/** The text of a small settings file; empty when it is absent. */
export function textAt(disk: Disk, path: string): string {
  return decodeText(disk.read(path) ?? new Uint8Array()).text;
}

/** Whether ignore files hide a path. `rulesOf` gives the rules of a folder: empty, or ending in a slash. */
export function ignoreMatcher(rulesOf: (folder: string) => string): (path: string) => boolean {
  const compiled = new Map<string, Ignore | undefined>();
  return (path) => {
    const parts = path.replace(/\/$/, "").split("/");
    for (let depth = parts.length - 1; depth >= 0; depth--) {
      const folder = parts
        .slice(0, depth)
        .map((part) => `${part}/`)
        .join("");
      if (!compiled.has(folder)) {
        const rules = rulesOf(folder);
        compiled.set(folder, rules ? ignore({ ignorecase: false, allowRelativePaths: true }).add(rules) : undefined);
      }
      const verdict = compiled.get(folder)?.test(path.slice(folder.length));
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
    }
    return false;
  };
}

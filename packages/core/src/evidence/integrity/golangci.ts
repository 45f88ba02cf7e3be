// Version 2 of golangci-lint renames nearly every setting, so across that step only the set of linters is compared.
import { without } from "../lists.js";
import type { Settings } from "./settings.js";

const ENABLED = "linters enable";
/** These went into `staticcheck`, or always run. */
const MERGED = ["gosimple", "stylecheck", "typecheck"];

export function isGolangciUpgrade(file: string, was: Settings, is: Settings): boolean {
  return /(^|\/)\.golangci\./.test(file) && was.size > 0 && !was.has("version") && is.get("version")?.[0] === "2";
}

/** The keys under which the upgrade lost a linter. */
export function lostInUpgrade(was: Settings, is: Settings): string[] {
  // Version 2 does not list the linters that are on by default.
  const standard =
    is.get("linters default")?.[0] === "none" ? [] : ["errcheck", "govet", "ineffassign", "staticcheck", "unused"];
  const now = [...(is.get(ENABLED) ?? []), ...(is.get("formatters enable") ?? []), ...standard, ...MERGED];
  const isAnyLost = without(was.get(ENABLED) ?? [], now).length > 0;
  const isAnyDisabled = without(is.get("linters disable") ?? [], was.get("linters disable") ?? []).length > 0;
  return [...(isAnyLost ? [ENABLED] : []), ...(isAnyDisabled ? ["linters disable"] : [])];
}

import { Refusal } from "../../kernel/index.js";

/** Written into every spec for its readers. These files are protected whatever a spec says. */
export const BUILT_IN_PROTECTED = [".git/**", ".env*", "**/*.pem", "**/*.key"];

/** A path or glob as the agent wrote it, made relative to the root, with forward slashes. */
export function relativeToRoot(root: string, written: string): string {
  const negation = written.startsWith("!") ? "!" : "";
  const slashed = written
    .slice(negation.length)
    .trim()
    .replace(/\\(?![()[\]{}])/g, "/");
  const top = root.replaceAll("\\", "/");
  const inRoot = `${slashed}/`.startsWith(`${top}/`) ? slashed.slice(top.length + 1) : slashed;
  const parts: string[] = [];
  for (const part of inRoot.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  if (/^(\/|[a-z]:\/)/i.test(inRoot) || parts[0] === "..") {
    throw new Refusal("outside-root", `${written} is outside the project ${root}.`, "Give paths relative to the root.");
  }
  return negation + (parts.join("/") || "**");
}

/** The protected paths that a spec adds to the built-in ones, which would also cover `.env.example`. */
export function ownProtected(patterns: readonly string[]): string[] {
  return patterns.filter((pattern) => !BUILT_IN_PROTECTED.includes(pattern) && !/^(\*\*\/)?\.env\.?\*$/.test(pattern));
}

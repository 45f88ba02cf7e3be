import picomatch from "picomatch";
import { isSecretPath } from "../../evidence/index.js";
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

function matches(pattern: string): (path: string) => boolean {
  const plain = pattern.replace(/^\.\/|\/$/g, "");
  // Brackets in `app/[id]/**` or `app/(shop)/**` are more often part of a name than of a glob.
  const globs = [plain, plain.replace(/(?<!\\)[()[\]]/g, "\\$&")].filter((glob) => /[*?{[]/.test(glob));
  const asGlob = globs.length > 0 ? picomatch(globs, { dot: true, flags: "s" }) : undefined;
  return (path) => plain === "." || path === plain || path.startsWith(`${plain}/`) || asGlob?.(path) === true;
}

/** Gives the first pattern that covers a path. A folder covers what is in it, and `!pattern` excludes. */
export function pathMatcher(patterns: readonly string[]): (path: string) => string | undefined {
  const excluded = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => matches(pattern.slice(1)));
  const named = patterns.filter((pattern) => !pattern.startsWith("!"));
  const included = (named.length === 0 && excluded.length > 0 ? ["**"] : named).map((pattern) => ({
    pattern,
    test: matches(pattern),
  }));
  return (path) => (excluded.some((test) => test(path)) ? undefined : included.find(({ test }) => test(path))?.pattern);
}

/** The protected paths that a spec adds to the built-in ones. A wildcard with no folder, as `*.sql`, holds at any depth. */
export function ownProtected(patterns: readonly string[]): string[] {
  return patterns
    .filter((pattern) => !BUILT_IN_PROTECTED.includes(pattern) && !/^(\*\*\/)?\.env\.?\*$/.test(pattern))
    .map((pattern) => (/^[^/!]*\*[^/]*$/.test(pattern) ? `**/${pattern}` : pattern));
}

/** Gives the reason why a path may never change. */
export function protectionOf(patterns: readonly string[]): (path: string) => string | undefined {
  const listed = pathMatcher(ownProtected(patterns));
  return (path) => {
    if (/(^|\/)\.git\//.test(path)) return "git's hooks and config";
    if (isSecretPath(path)) return "secrets or key material";
    const pattern = listed(path);
    return pattern && `protectedPaths has ${pattern}`;
  };
}

/** Whether a scope is no bound at all. */
export function allowsEverything(allowedFiles: readonly string[]): boolean {
  const allowed = pathMatcher(allowedFiles);
  return allowedFiles.length === 0 || ["any-folder/any/file.any", "any-folder/file.any"].every(allowed);
}

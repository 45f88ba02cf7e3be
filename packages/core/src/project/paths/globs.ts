// The one glob matcher. A folder covers what is in it, `!pattern` excludes, and brackets may be part of a name.
import picomatch from "picomatch";

const WILDCARD = /[*?{[]/;
const BRACKET = /(?<!\\)[()[\]]/g;

export interface MatchOptions {
  /** Whether a folder that a wildcard matches covers what is in it too, as in a `.gitignore`. */
  deep?: boolean;
}

/** With forward slashes, and none at either end. A backslash is an escape only before a bracket. */
function normalized(pattern: string): string {
  return pattern.replace(/\\(?![()[\]{}])/g, "/").replace(/^(\.?\/)+|\/+$/g, "");
}

/** An accent is one character or two, and a name that was typed may differ in this from the one on disk. */
function spellingsOf(pattern: string): string[] {
  return [...new Set([pattern, pattern.normalize("NFC"), pattern.normalize("NFD")])];
}

function spellingMatcher(written: string, { deep }: MatchOptions): (path: string) => boolean {
  const pattern = normalized(written);
  // Brackets in `app/[id]/**` or `app/(shop)/**` are more often part of a name than of a glob.
  const readings = [pattern, pattern.replace(BRACKET, "\\$&")].filter((glob) => WILDCARD.test(glob));
  const globs = deep ? readings.flatMap((glob) => [glob, `${glob}/**`]) : readings;
  // The flag lets a wildcard match a line break in a name.
  const asGlob = globs.length > 0 ? picomatch(globs, { dot: true, nonegate: true, flags: "s" }) : undefined;
  const literal = pattern.replaceAll("\\", "");
  return (path) => literal === "." || path === literal || path.startsWith(`${literal}/`) || asGlob?.(path) === true;
}

function matcherOf(written: string, options: MatchOptions): (path: string) => boolean {
  const matchers = spellingsOf(written).map((spelling) => spellingMatcher(spelling, options));
  return (path) => matchers.some((matches) => matches(path));
}

/** Gives the first pattern that covers a path. Exclusions alone cover everything else. */
export function pathMatcher(
  patterns: readonly string[],
  options: MatchOptions = {},
): (path: string) => string | undefined {
  const exclusions = patterns.filter((pattern) => pattern.startsWith("!"));
  const named = patterns.filter((pattern) => !pattern.startsWith("!"));
  const excluded = exclusions.map((pattern) => matcherOf(pattern.slice(1), options));
  const included = (named.length === 0 && excluded.length > 0 ? ["**"] : named).map((pattern) => ({
    pattern,
    matches: matcherOf(pattern, options),
  }));
  return (path) => {
    if (excluded.some((matches) => matches(path))) return undefined;
    return included.find(({ matches }) => matches(path))?.pattern;
  };
}

/** As `pathMatcher`, for protected paths: a wildcard with no folder, such as `*.sql`, holds at any depth. */
export function protectedMatcher(patterns: readonly string[]): (path: string) => string | undefined {
  const isBareWildcard = (pattern: string): boolean => /^[^/!]*\*[^/]*$/.test(pattern);
  const placed = patterns.map((pattern) => (isBareWildcard(pattern) ? `**/${pattern}` : pattern));
  return pathMatcher(placed, { deep: true });
}

/** The fixed folders that the patterns start in. */
export function globBases(patterns: readonly string[]): string[] {
  return patterns.flatMap(spellingsOf).flatMap((pattern) => {
    const parts = normalized(pattern).replaceAll("\\", "").split("/");
    const firstWildcard = parts.findIndex((part) => WILDCARD.test(part));
    const base = (firstWildcard === -1 ? parts : parts.slice(0, firstWildcard)).join("/");
    return base && !pattern.startsWith("!") ? [base] : [];
  });
}

/** Whether a list of allowed files is no bound at all. */
export function allowsEverything(allowedFiles: readonly string[]): boolean {
  const isAllowed = pathMatcher(allowedFiles);
  return allowedFiles.length === 0 || ["any-folder/any/file.any", "any-folder/file.any"].every(isAllowed);
}

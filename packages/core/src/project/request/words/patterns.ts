// Patterns from word lists. An entry may be a small pattern itself.

/** A part of a larger pattern. */
export function either(entries: readonly string[]): string {
  return `(?:${entries.join("|")})`;
}

/** Matches any of the entries as whole words. */
export function anyWord(entries: readonly string[]): RegExp {
  return new RegExp(`\\b${either(entries)}\\b`, "i");
}

/** Matches text that is one of the entries and no more. */
export function exactly(entries: readonly string[]): RegExp {
  return new RegExp(`^${either(entries)}$`, "i");
}

/** Matches a first word, unless it is a name from code, as `parse()` and `log.info` are. */
export function firstWord(entries: readonly string[]): RegExp {
  return new RegExp(`^${either(entries)}\\b(?!\\(|\\.\\w)\\W*`, "i");
}

/** Matches any of the entries as whole words. An entry may be a small pattern. */
export function anyOf(entries: readonly string[]): RegExp {
  return new RegExp(`(?<![\\p{L}\\d_])(?:${entries.join("|")})(?![\\p{L}\\d_])`, "iu");
}

/** Matches text that starts with one of the entries. */
export function opensWith(entries: readonly string[]): RegExp {
  return new RegExp(`^${anyOf(entries).source}`, "iu");
}

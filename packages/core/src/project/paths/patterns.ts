// Builds one regular expression from a list, since these are tried on every file of a large repository.

/** `*` stands for any part of one name, and all else for itself. */
function anyOf(names: readonly string[]): string {
  const escaped = names.map((name) => name.replace(/[.+?^${}()|[\]\\]/g, "\\$&").replaceAll("*", "[^/]*"));
  return `(?:${escaped.join("|")})`;
}

/** Matches a path that ends in one of these names, at any depth. */
export function fileNamed(names: readonly string[], flags = ""): RegExp {
  return new RegExp(`(?:^|/)${anyOf(names)}$`, flags);
}

/** Matches a path that is in one of these folders, at any depth. */
export function inFolder(names: readonly string[], flags = ""): RegExp {
  return new RegExp(`(?:^|/)${anyOf(names)}/`, flags);
}

export function withExtension(extensions: readonly string[], flags = ""): RegExp {
  return new RegExp(`\\.${anyOf(extensions)}$`, flags);
}

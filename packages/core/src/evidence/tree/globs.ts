import picomatch from "picomatch";

function plain(glob: string): string {
  return glob.replace(/\\(?![()[\]{}])/g, "/").replace(/^(\.?\/)+|\/+$/g, "");
}

/** A folder covers what is in it. With `anywhere`, a glob without a slash matches at any depth. */
export function globMatcher(globs: readonly string[], anywhere = false): (path: string) => boolean {
  const names = globs.map(plain).filter(Boolean);
  if (names.length === 0) return () => false;
  const placed = names.map((glob) => (anywhere && !glob.includes("/") ? `**/${glob}` : glob));
  const matches = picomatch(
    placed.flatMap((glob) => [glob, `${glob}/**`]),
    // The flag lets a wildcard match a line break in a name.
    { dot: true, nonegate: true, flags: "s" },
  );
  return (path) => matches(path) || names.includes(path);
}

/** The fixed folders that the globs start in. */
export function globBases(globs: readonly string[]): string[] {
  return globs.map((glob) => picomatch.scan(plain(glob)).base).filter(Boolean);
}

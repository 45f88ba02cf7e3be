/** A project's `structure`, indented as a tree. */
export function treeLines(structure: readonly string[], maxDepth = Infinity): string[] {
  return structure.flatMap((line) => {
    const parts = line.split(/\/(?! \(\d+ files?\)$)/);
    return parts.length > maxDepth ? [] : ["  ".repeat(parts.length - 1) + parts.at(-1)];
  });
}

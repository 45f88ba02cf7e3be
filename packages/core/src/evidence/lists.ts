/** The share of their items that two lists have in common, from 0 to 1. */
export function overlap(a: readonly string[], b: readonly string[]): number {
  return a.length + b.length === 0 ? 0 : (2 * (a.length - without(a, b).length)) / (a.length + b.length);
}

/** The items left after taking one away for each equal one in `taken`. */
export function without(items: readonly string[], taken: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of taken) counts.set(item, (counts.get(item) ?? 0) + 1);
  return items.filter((item) => {
    const count = counts.get(item) ?? 0;
    counts.set(item, count - 1);
    return count <= 0;
  });
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

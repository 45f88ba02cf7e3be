/** At most `maxChars` of the text's start and a notice of how much is missing. No character is split. */
export function cutText(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const kept = text.slice(0, maxChars).replace(/[\uD800-\uDBFF]$/, "");
  return `${kept}… [${text.length - kept.length} more characters]`;
}

/** The leading items that fit in `maxChars`, measured as JSON unless told otherwise. Always one, so paging advances. */
export function takeWithin<Item>(
  items: readonly Item[],
  maxChars: number,
  sizeOf: (item: Item) => number = (item) => JSON.stringify(item).length + 1,
): Item[] {
  let used = 0;
  const firstOver = items.findIndex((item) => {
    used += sizeOf(item);
    return used > maxChars;
  });
  return items.slice(0, firstOver === -1 ? items.length : Math.max(firstOver, 1));
}

/** The first few, and how many more there are. */
export function listed(items: readonly string[], most = 5): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

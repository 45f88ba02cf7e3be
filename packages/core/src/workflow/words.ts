import { cutText, takeWithin } from "../kernel/index.js";
import type { Finding } from "../verdict/index.js";

const ITEMS_IN_A_SENTENCE = 10;
const ITEM_CHARS = 700;
// A reply holds several lists, and must stay below the shared limit with all of them full.
const LIST_CHARS = 2_500;
const FINDINGS_CHARS = 3_500;

/** A bounded list whose last item says how many were left out. */
export function capped(items: readonly string[], most: number = items.length): string[] {
  const shown = takeWithin(
    items.slice(0, most).map((item) => cutText(item, ITEM_CHARS)),
    LIST_CHARS,
  );
  return shown.length < items.length ? [...shown, `and ${items.length - shown.length} more`] : shown;
}

/** A bounded list inside a sentence. */
export function listed(items: readonly string[]): string {
  return capped(items, ITEMS_IN_A_SENTENCE).join(", ");
}

/** As many of the verdict's findings as a reply has room for. */
export function shownFindings(findings: readonly (Finding & { sinceRed?: boolean })[]): Finding[] {
  const shown = findings.map(({ sinceRed: _, ...finding }) => ({
    ...finding,
    message: cutText(finding.message, ITEM_CHARS),
  }));
  return takeWithin(shown, FINDINGS_CHARS);
}

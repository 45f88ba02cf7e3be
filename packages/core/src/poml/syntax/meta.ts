import { foldTag } from "../components/catalog.js";

/** The terms of an attribute that is a list, such as `components="-table, +b"`. */
export function termsIn(list: string | undefined): string[] {
  return list?.split(/[\s,]+/).filter(Boolean) ?? [];
}

/** Applies `<meta components>` to the folded tags that stay text. */
export function applyComponents(components: string | undefined, ownTags: Set<string>): void {
  for (const term of termsIn(components)) {
    if (term.startsWith("-")) ownTags.add(foldTag(term.slice(1)));
    if (term.startsWith("+")) ownTags.delete(foldTag(term.slice(1)));
  }
}

/** For a fault that may only mean that the author has a tag of the same name as one of POML's. */
export function ownTagHint(tag: string): string {
  return `If <${tag}> is your own tag, put <meta components="-${tag}"/> before it, and it stays text.`;
}

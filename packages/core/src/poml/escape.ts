const ESCAPED: Readonly<Record<string, string>> = {
  "<": "#lt;",
  "&": "#amp;",
  '"': "#quot;",
  "'": "#apos;",
  "#": "#hash;",
  "{": "#lbrace;",
  // A literal carriage return would be read as part of a line end, and a byte-order mark as no text at all.
  "\r": "&#13;",
  "\uFEFF": "&#65279;",
};

// A brace or a `#name` at either end is escaped too, so that pieces stay text when they are put side by side.
const IN_TEXT = /[<&\r\uFEFF]|#(?=(?:lt|gt|amp|quot|apos|hash|lbrace|rbrace);|[a-z]{0,6}$)|\{(?=\{|$)|(?<=^|\{)\{/g;

/** Text for an element's body. Give the element `whiteSpace="pre"` to keep its spacing and line breaks too. */
export function escapeText(text: string): string {
  return text.replace(IN_TEXT, (char) => ESCAPED[char] ?? char);
}

/** Text for an attribute value, between quotes of either kind. */
export function escapeAttribute(text: string): string {
  return escapeText(text).replace(/["']/g, (char) => ESCAPED[char] ?? char);
}

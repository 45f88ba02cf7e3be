const NAMED: Readonly<Record<string, string>> = {
  lt: "<",
  gt: ">",
  amp: "&",
  quot: '"',
  apos: "'",
  hash: "#",
  lbrace: "{",
  rbrace: "}",
};

const ENTITY = /&(?:(lt|gt|amp|quot|apos)|#(\d{1,7}|[xX][\da-fA-F]{1,6}));/g;
const ENTITY_OR_ESCAPE = new RegExp(`${ENTITY.source}|#(${Object.keys(NAMED).join("|")});`, "g");

function character(whole: string, entity: string | undefined, code: string | undefined, escaped: unknown): string {
  if (code === undefined) return NAMED[entity ?? String(escaped)] ?? whole;
  const point = Number(`0${code}`);
  return point > 0 && point <= 0x10ffff ? String.fromCodePoint(point) : whole;
}

/** One pass, so that what an escape gives is never read as another. */
export function unescapeText(text: string): string {
  return text.includes(";") ? text.replace(ENTITY_OR_ESCAPE, character) : text;
}

export function decodeEntities(text: string): string {
  return text.replace(ENTITY, character);
}

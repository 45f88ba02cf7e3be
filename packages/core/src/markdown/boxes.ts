/** A checkbox at the start of a list item or a heading. */
export interface Box {
  /** What it holds, without spaces. */
  mark: string;
  done: boolean;
  /** Offsets in the line of what it holds. */
  start: number;
  end: number;
  /** The rest of the line, as written. */
  title: string;
}

const TICKS = ["x", "✓", "✔", "✅", "☑", "done"];
const OPEN_MARKS = ["", "~", "/", ">", "-", "?", "!"];
const STATUS_WORDS = ["todo", "wip", "blocked"];

const LEAD = /^[\s>]*(#{1,6}\s+)?((?:[-*+•]|\d{1,9}[.)])\s*)?/;
const BOX = /^(`|\*\*|\\)?\[([^[\]]{0,9}?)\\?\]/u;

/** One character in brackets after a bullet is a box, whatever it is: to drop a task is worse than to keep a line. */
export function boxOf(line: string): Box | undefined {
  const [lead = "", , bullet] = LEAD.exec(line) ?? [];
  const [box, wrapper = "", held = ""] = BOX.exec(line.slice(lead.length)) ?? [];
  if (!box) return undefined;
  const mark = held.replace(/\s|\u200B|\uFE0F/g, "");
  const isKnown = [...TICKS, ...OPEN_MARKS].includes(mark.toLowerCase());
  const isOther = /^[^\d^]$/u.test(mark) || STATUS_WORDS.includes(mark.toLowerCase());
  if (!isKnown && !(bullet && !wrapper && isOther)) return undefined;

  const rest = line.slice(lead.length + box.length);
  // What follows must not make it a link, a reference or a link's definition.
  if (mark !== "" && (/^[([]/.test(rest) || (!bullet && rest.startsWith(":")))) return undefined;
  if (/^\([^\s()]*\)/.test(rest)) return undefined;
  const title = (wrapper.length > 0 ? rest.replace(wrapper, "") : rest).replace(/^:/, "").trim();
  const start = lead.length + wrapper.length + 1;
  return title ? { mark, done: TICKS.includes(mark.toLowerCase()), start, end: start + held.length, title } : undefined;
}

/** The text without a box at its start, and whether that was ticked. */
export function unboxed(text: string): { text: string; done: boolean } {
  const box = boxOf(text);
  return { text: box?.title ?? text, done: box?.done ?? false };
}

// Several rules read the same versions of the same files. A tree is found again while a rule still holds it, however
// large the change is, and the latest are held here.
import type { SourceFile } from "./parse.js";

const MAX_HELD_CHARS = 1_500_000;

const alive = new Map<string, WeakRef<SourceFile>>();
const collected = new FinalizationRegistry<string>((key) => alive.get(key)?.deref() ?? alive.delete(key));
/** The oldest comes first. */
const held = new Set<SourceFile>();
let heldChars = 0;

const keyOf = (path: string, text: string): string => `${path}\0${text}`;
const sizeOf = ({ text }: SourceFile): number => text.length + 1000;

function hold(source: SourceFile): SourceFile {
  if (!held.delete(source)) heldChars += sizeOf(source);
  held.add(source);
  for (const oldest of held) {
    if (heldChars < MAX_HELD_CHARS) break;
    held.delete(oldest);
    heldChars -= sizeOf(oldest);
  }
  return source;
}

export function findParsed(path: string, text: string): SourceFile | undefined {
  const source = alive.get(keyOf(path, text))?.deref();
  return source && hold(source);
}

export function rememberParsed(source: SourceFile): SourceFile {
  const key = keyOf(source.path, source.text);
  alive.set(key, new WeakRef(source));
  collected.register(source, key);
  return hold(source);
}

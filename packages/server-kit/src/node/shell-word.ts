/** A word as a shell line needs it: single quotes for POSIX shells, double quotes on Windows. */
export function shellWord(word: string): string {
  if (/^[\w./:=@-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word.replaceAll('"', '\\"')}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

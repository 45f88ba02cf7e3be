/** Of a line over the limit only the two ends are kept: enough to find the request's id. */
export type Line = { text: string } | { head: string; tail: string };

const KEPT_BYTES = 512;
const NEWLINE = 0x0a;

/** Splits bytes into lines, holding at most `maxBytes` of any one. Feed it chunks, and `undefined` at the end. */
export function lineSplitter(maxBytes: number, emit: (line: Line) => void): (chunk: Buffer | undefined) => void {
  let parts: Buffer[] = [];
  let size = 0;
  let head: string | undefined;

  function add(part: Buffer): void {
    parts.push(part);
    size += part.length;
    if (size <= maxBytes) return;
    const held = Buffer.concat(parts);
    head ??= held.subarray(0, KEPT_BYTES).toString();
    parts = [held.subarray(-KEPT_BYTES)];
  }

  function finish(): void {
    const text = Buffer.concat(parts).toString();
    const line = head === undefined ? { text } : { head, tail: text };
    [parts, size, head] = [[], 0, undefined];
    emit(line);
  }

  return (chunk) => {
    if (!chunk) return finish();
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      finish();
      start = end + 1;
    }
    add(chunk.subarray(start));
  };
}

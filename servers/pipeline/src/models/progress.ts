import type { Terminal } from "../commands/context.js";

const BAR_CELLS = 20;

export interface Progress {
  begin(title: string, total: number): void;
  advance(): void;
  /** Shows a changed status. */
  redraw(): void;
  /** A passing state, shown until the next call ends. */
  note(text: string): void;
  /** Leaves the line free for other output. */
  clear(): void;
}

/** A bar on a terminal. In a log, such as a CI job's, one line for each stage. */
export function createProgress(stderr: Terminal["stderr"], status: () => string): Progress {
  let stage = { title: "", total: 0, done: 0 };
  let lastNote = "";

  function draw(note = ""): void {
    if (!stderr.isTTY) return;
    const { title, total, done } = stage;
    const bar = "█".repeat(Math.floor((Math.min(done, total) / total) * BAR_CELLS)).padEnd(BAR_CELLS, "░");
    const line = `${title} ${bar} ${Math.min(done, total)}/${total}  ${note || status()}`;
    // A line that wraps could not be drawn over.
    const width = ("columns" in stderr && Number(stderr.columns)) || 80;
    stderr.write(`\r${line.slice(0, width - 1)}\x1b[K`);
  }

  return {
    begin(title, total) {
      stage = { title, total, done: 0 };
      lastNote = "";
      if (stderr.isTTY) draw();
      else stderr.write(`${title}${total > 1 ? ` (${total})` : ""}…\n`);
    },
    advance() {
      stage.done++;
      draw();
    },
    redraw: () => draw(),
    note(text) {
      if (!stderr.isTTY && text !== lastNote) stderr.write(`  ${text}\n`);
      lastNote = text;
      draw(text);
    },
    clear() {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}

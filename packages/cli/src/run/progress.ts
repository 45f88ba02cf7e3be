// A line for each thing that happens. A terminal also gets a footer with what each agent printed last.
import { clearScreenDown, moveCursor } from "node:readline";
import type { Progress } from "@plumbline/core/orchestrator";
import { printable } from "@plumbline/core/verdict";
import type { Io } from "@plumbline/server-kit/node";
import { coloursFor } from "../colours.js";

const REDRAW_EVERY_MS = 250;
const TITLE_CHARS = 50;
const FOOTER_ROWS = 8;
const LABEL_WIDTH = "sent back".length;

const TONES = {
  started: "bold",
  warning: "yellow",
  preparing: "dim",
  working: "dim",
  verifying: "dim",
  "sent-back": "yellow",
  parked: "red",
  landed: "green",
  failed: "red",
  dropped: "yellow",
} as const;
const ENDINGS: readonly Progress["type"][] = ["parked", "landed", "failed", "dropped"];

export interface ProgressDisplay {
  show(progress: Progress): void;
  hasBegun(): boolean;
  close(): void;
}

export function shortened(text: string, maxChars: number): string {
  const characters = [...printable(text).replace(/\s+/g, " ")];
  return characters.length > maxChars ? `${characters.slice(0, maxChars - 1).join("")}…` : characters.join("");
}

function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`.padStart(5);
}

export function openProgress(io: Io): ProgressDisplay {
  const { stdout } = io;
  const colours = coloursFor(io);
  const startedAt = Date.now();
  const underWay = new Map<string, { since: number; text: string }>();
  const isLive = stdout.isTTY === true && io.env.TERM !== "dumb";
  let footerRows = 0;
  let hasBegun = false;

  function write(lines: readonly string[]): void {
    if (footerRows > 0) {
      moveCursor(stdout, 0, -footerRows);
      clearScreenDown(stdout);
    }
    const rows = isLive ? [...underWay].slice(0, FOOTER_ROWS) : [];
    const footer = rows.map(([id, { since, text }]) => `${clock(Date.now() - since)}  ${id}  ${shortened(text, 300)}`);
    // With wrapping off the terminal cuts a long row, so the rows can be counted.
    const painted = footer.map((row) => `\u001b[?7l${colours.dim(row)}\u001b[?7h`);
    stdout.write([...lines, ...painted].map((line) => `${line}\n`).join(""));
    footerRows = footer.length;
  }
  const timer = isLive ? setInterval(write, REDRAW_EVERY_MS, []) : undefined;

  return {
    show({ type, task, text }) {
      hasBegun = true;
      if (task && ENDINGS.includes(type)) underWay.delete(task.id);
      else if (task) underWay.set(task.id, { since: underWay.get(task.id)?.since ?? Date.now(), text });
      if (type === "output" || (isLive && (type === "preparing" || type === "verifying"))) return;
      const label = colours[TONES[type]](type.replace("-", " ").padEnd(LABEL_WIDTH));
      const subject = task ? `${shortened(task.title, TITLE_CHARS)} ${colours.dim(`[${task.id}]`)}: ` : "";
      write([`${colours.dim(clock(Date.now() - startedAt))}  ${label}  ${subject}${shortened(text, 400)}`]);
    },
    hasBegun: () => hasBegun,
    close() {
      clearInterval(timer);
      underWay.clear();
      write([]);
    },
  };
}

import { createInterface } from "node:readline";
import type { Io } from "@plumbline/server-kit/node";
import { coloursFor, type Palette } from "../colours.js";

/** A conversation with the person at the keyboard. */
export interface Terminal {
  colours: Palette;
  /** They have quit, or their input has ended. */
  readonly hasLeft: boolean;
  say(lines: readonly string[]): void;
  /** Empty when they give no answer. */
  ask(prompt: string): Promise<string>;
  confirm(question: string): Promise<boolean>;
  close(): void;
}

export function openTerminal(io: Io): Terminal {
  const reader = createInterface({ input: io.stdin, signal: io.stop });
  const lines = reader[Symbol.asyncIterator]();
  let hasLeft = false;

  async function ask(prompt: string): Promise<string> {
    io.stdout.write(prompt);
    const { done, value } = await lines.next();
    if (done) io.stdout.write("\n");
    hasLeft ||= done === true;
    return done ? "" : value.trim();
  }

  return {
    colours: coloursFor(io),
    get hasLeft() {
      return hasLeft;
    },
    say: (text) => void io.stdout.write(`${text.join("\n")}\n`),
    ask,
    async confirm(question) {
      const answer = (await ask(`${question} [y/N/q] `)).toLowerCase();
      hasLeft ||= answer === "q" || answer === "quit";
      return answer === "y" || answer === "yes";
    },
    close: () => reader.close(),
  };
}

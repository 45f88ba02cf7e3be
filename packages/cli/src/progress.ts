import type { Io } from "@plumbline/server-kit/node";

/** On a terminal one line is written over, and cleared at the end. A log gets a line for each step. */
export function openProgress({ stderr }: Io): { progress(message: string): void; clear(): void } {
  const CLEAR_LINE = "\r\u001b[2K";
  return {
    progress: (message) => void stderr.write(stderr.isTTY ? `${CLEAR_LINE}${message}` : `${message}\n`),
    clear: () => void (stderr.isTTY && stderr.write(CLEAR_LINE)),
  };
}

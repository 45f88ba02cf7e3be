import type { Io } from "@plumbline/server-kit/node";
import picocolors from "picocolors";

export type Palette = ReturnType<typeof picocolors.createColors>;

/** Colour only on a terminal, and not when the user has turned it off. */
export function coloursFor({ stdout, env }: Io): Palette {
  return picocolors.createColors(stdout.isTTY === true && !env.NO_COLOR && env.TERM !== "dumb");
}

import type { Params } from "../route.js";

/** Brings a finding, or else its file, into view, and gives it the focus. */
export function reveal({ file, finding }: Params): void {
  const card = finding ? document.getElementById(`finding-${finding}`) : undefined;
  const target = card ?? document.getElementById(`file-${file}`);
  target?.scrollIntoView({ block: card ? "center" : "start" });
  target?.focus({ preventScroll: true });
}

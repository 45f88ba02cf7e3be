const SLICE_MS = 8;

let lastGivenAt = 0;

/** Awaited between the steps of a long computation, so that a server goes on answering during it. */
export async function giveWay(): Promise<void> {
  if (performance.now() - lastGivenAt < SLICE_MS) return;
  // A timer takes a millisecond, and not every runtime has anything quicker.
  await new Promise<void>((resume) => (globalThis.setImmediate ?? setTimeout)(resume));
  lastGivenAt = performance.now();
}

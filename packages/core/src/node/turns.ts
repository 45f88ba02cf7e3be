// Checks hold ports and databases, so the processes that work on one repository take turns to run them.
// A turn is a numbered file that holds its process's id. Only the highest counts, and the next number can be won by
// one process alone, so a dead holder is passed over without two processes both taking its place.
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { discard, makeFolders, PRIVATE_FILE, PRIVATE_FOLDER } from "./durable.js";
import { errorCode } from "./fs-errors.js";

/** Tells a check's processes whose turn it is, so that a check which runs Plumbline does not wait for itself. */
export const TURN_VARIABLE = "PLUMBLINE_CHECK_TURN";

const RELEASED = "released";
const LOOK_EVERY_MS = 50;
const HEARTBEAT_MS = 2_000;
// A process id can be reused, so a holder that has gone silent counts as dead too.
const SILENT_AFTER_MS = 15_000;

function turnsIn(folder: string): number[] {
  return fs.readdirSync(folder).map(Number).filter(Number.isInteger);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

function isHeld(file: string): boolean {
  try {
    const holder = fs.readFileSync(file, "utf8");
    if (holder === RELEASED || Date.now() - fs.statSync(file).mtimeMs > SILENT_AFTER_MS) return false;
    // An empty file is one that its holder is just writing.
    return holder === "" || isAlive(Number(holder));
  } catch {
    return false;
  }
}

/** The file of the turn that was won, or undefined while another process has one. */
function tryToTake(folder: string): string | undefined {
  const latest = Math.max(0, ...turnsIn(folder));
  if (isHeld(join(folder, String(latest)))) return undefined;
  const file = join(folder, String(latest + 1));
  try {
    fs.writeFileSync(file, String(process.pid), { flag: "wx", mode: PRIVATE_FILE });
  } catch (error) {
    if (errorCode(error) === "EEXIST") return undefined;
    throw error;
  }
  const turns = turnsIn(folder);
  // The number was free only because later turns had come and cleared it away.
  if (turns.some((turn) => turn > latest + 1)) return undefined;
  for (const turn of turns) if (turn <= latest) discard(join(folder, String(turn)));
  return file;
}

/** Waits for the turn, and gives the function that ends it. After an abort it returns without one. */
export async function takeTurn(folder: string, signal: AbortSignal): Promise<() => void> {
  if (process.env[TURN_VARIABLE] === folder) return () => {};
  makeFolders(folder, PRIVATE_FOLDER);
  while (!signal.aborted) {
    const file = tryToTake(folder);
    if (file) return hold(file);
    await sleep(LOOK_EVERY_MS);
  }
  return () => {};
}

function hold(file: string): () => void {
  const heartbeat = setInterval(() => fs.utimes(file, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    // The file stays, so that its number is never given out again.
    if (fs.existsSync(file)) fs.writeFileSync(file, RELEASED);
  };
}

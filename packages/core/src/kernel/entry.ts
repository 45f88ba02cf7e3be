import type { Machine } from "./machine.js";
import { Refusal } from "./refusal.js";

/** The version of the envelope around events and snapshots. */
export const ENTRY_FORMAT = 1;

export interface Entry<Event> {
  id: string;
  events: Event[];
}

type EventSource<Event> = Pick<Machine<unknown, never, Event>, "name" | "version" | "event" | "upgrade">;

/** FNV-1a over UTF-16 units. It shows damage and careless edits; it is no signature. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** The object that a text holds, or undefined. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

export function encodeEntry<Event>(machine: EventSource<Event>, position: number, events: readonly Event[]): string {
  return JSON.stringify({
    format: ENTRY_FORMAT,
    machine: machine.name,
    version: machine.version,
    position,
    id: crypto.randomUUID(),
    checksum: checksum(JSON.stringify(events)),
    events,
  });
}

export function damagedEntry(place: string, problem: string): Refusal {
  return new Refusal(
    "damaged-entry",
    `The stored entry ${place} ${problem}. Nothing was overwritten.`,
    "Tell the user. They can restore it from a backup, or move it and the higher-numbered entries beside it elsewhere to go on from the state before it.",
  );
}

export function decodeEntry<Event>(
  machine: EventSource<Event>,
  position: number,
  text: string,
  place: () => string,
): Entry<Event> {
  const stored = parseObject(text);
  if (!stored) throw damagedEntry(place(), "is damaged: it is not valid JSON");
  const { format, version, id, events } = stored;
  if (Number(format) > ENTRY_FORMAT || (stored.machine === machine.name && Number(version) > machine.version)) {
    throw new Refusal(
      "newer-format",
      `The stored entry ${place()} was written by a newer Plumbline (format ${format}, version ${version}; this one reads up to format ${ENTRY_FORMAT}, version ${machine.version}). Nothing was overwritten.`,
      "Upgrade this server to the latest release, then call again.",
    );
  }
  if (format !== ENTRY_FORMAT || typeof version !== "number" || typeof id !== "string" || !Array.isArray(events)) {
    throw damagedEntry(place(), "is damaged: a field is missing");
  }
  if (stored.machine !== machine.name || stored.position !== position) {
    throw damagedEntry(place(), `is out of place: it is entry ${stored.position} of a ${stored.machine} stream`);
  }
  if (stored.checksum !== checksum(JSON.stringify(events))) {
    throw damagedEntry(place(), "is damaged: its content does not match its checksum");
  }
  const current = (event: unknown): Event => {
    const upgraded = version < machine.version && machine.upgrade ? machine.upgrade(event, version) : event;
    const parsed = machine.event.safeParse(upgraded);
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    throw damagedEntry(place(), `holds an invalid event (${issue?.path.join(".")}: ${issue?.message})`);
  };
  return { id, events: events.map(current) };
}

import { decodeEntry, type Entry, encodeEntry } from "./entry.js";
import type { Log } from "./log.js";
import type { Machine } from "./machine.js";
import { keyedQueue } from "./queue.js";
import { Refusal } from "./refusal.js";
import { decodeSnapshot, encodeSnapshot, type Head } from "./snapshot.js";

const SNAPSHOT_EVERY_ENTRIES = 64;
// One large entry, such as an import, costs as much to replay as many small ones.
const SNAPSHOT_AFTER_CHARS = 64_000;
const CACHED_STREAMS = 64;
const MAX_CONFLICTS = 1_000;
const MAX_BACKOFF_MS = 20;

export interface Outcome<State, Event> {
  before: State;
  state: State;
  /** Empty when the command changed nothing. */
  events: readonly Event[];
  /** The position of the stream's last entry. */
  position: number;
}

export interface Store<State, Command, Event> {
  /** The state after everything that any process has appended. An absent stream gives the initial state. */
  read(stream: string): Promise<State>;
  /** Decides and appends one entry, deciding again when another writer came first. Durable once it resolves. */
  execute(stream: string, command: Command): Promise<Outcome<State, Event>>;
  /** The events of each entry from position `from` on. */
  history(stream: string, from?: number): Promise<{ position: number; events: readonly Event[] }[]>;
}

const openStores = new WeakMap<Log, WeakMap<object, unknown>>();

/** A machine on a log. The same pair gives the same store, with its cache, so this is cheap to call each time. */
export function openStore<State, Command, Event>(
  log: Log,
  machine: Machine<State, Command, Event>,
): Store<State, Command, Event> {
  const stores = openStores.get(log) ?? new WeakMap<object, unknown>();
  openStores.set(log, stores);
  if (!stores.has(machine)) stores.set(machine, createStore(log, machine));
  return stores.get(machine) as Store<State, Command, Event>;
}

function createStore<State, Command, Event>(
  log: Log,
  machine: Machine<State, Command, Event>,
): Store<State, Command, Event> {
  const empty: Head<State> = { state: machine.initial, position: 0, entryId: "" };
  const heads = new Map<string, Head<State>>();
  const inTurn = keyedQueue();

  const decode = (stream: string, position: number, text: string): Entry<Event> =>
    decodeEntry(machine, position, text, () => log.locate(stream, position));

  function advance(stream: string, head: Head<State>, text: string): Head<State> & Entry<Event> {
    const position = head.position + 1;
    const entry = decode(stream, position, text);
    const state = entry.events.reduce((folded, event) => machine.evolve(folded, event), head.state);
    return { ...entry, state, position, entryId: entry.id };
  }

  function remember(stream: string, { state, position, entryId }: Head<State>): void {
    heads.delete(stream);
    // An empty stream has no entry to anchor a cached state to.
    if (position > 0) heads.set(stream, { state, position, entryId });
    const [oldest] = heads.keys();
    if (heads.size > CACHED_STREAMS && oldest) heads.delete(oldest);
  }

  async function snapshotOf(stream: string): Promise<Head<State> | undefined> {
    const text = machine.snapshot && (await log.readSnapshot(stream));
    return machine.snapshot && text ? decodeSnapshot(machine.snapshot, text) : undefined;
  }

  /** Undefined when the head's own entry is gone or is another one: the stream was removed, or cut and continued. */
  async function entriesAfter(stream: string, head: Head<State>): Promise<string[] | undefined> {
    const [anchor, ...later] = await log.read(stream, head.position);
    return anchor?.includes(`"id":"${head.entryId}"`) ? later : undefined;
  }

  async function catchUp(stream: string): Promise<Head<State>> {
    const known = heads.get(stream) ?? (await snapshotOf(stream));
    const later = known && (await entriesAfter(stream, known));
    let head = known && later ? known : empty;
    for (const text of later ?? (await log.read(stream, 1))) head = advance(stream, head, text);
    remember(stream, head);
    return head;
  }

  async function tryOnce(stream: string, command: Command): Promise<Outcome<State, Event> | undefined> {
    const head = await catchUp(stream);
    const decision = machine.decide(head.state, command);
    if (decision instanceof Refusal) throw decision;
    if (decision.length === 0) return { before: head.state, state: head.state, events: [], position: head.position };

    // Folding the encoded entry first proves that it can be read back, and gives the state that a replay gives.
    const events = decision.map((event) => machine.event.parse(event));
    const text = encodeEntry(machine, head.position + 1, events);
    const next = advance(stream, head, text);
    if (!(await log.append(stream, next.position, text))) return undefined;
    remember(stream, next);
    if (machine.snapshot && (next.position % SNAPSHOT_EVERY_ENTRIES === 0 || text.length > SNAPSHOT_AFTER_CHARS)) {
      await log.writeSnapshot(stream, encodeSnapshot(machine.snapshot, next));
    }
    return { before: head.state, state: next.state, events: next.events, position: next.position };
  }

  return {
    read: (stream) => inTurn(stream, async () => (await catchUp(stream)).state),
    execute: (stream, command) =>
      inTurn(stream, async () => {
        for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
          const outcome = await tryOnce(stream, command);
          if (outcome) return outcome;
          await new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(conflicts, MAX_BACKOFF_MS)));
        }
        throw new Refusal("busy", `Other writers came first ${MAX_CONFLICTS} times in a row.`, "Call again.");
      }),
    async history(stream, from = 1) {
      const texts = await log.read(stream, from);
      return texts.map((text, index) => ({
        position: from + index,
        events: decode(stream, from + index, text).events,
      }));
    },
  };
}

// Where a plan's runs and a service's are kept, and how a process becomes their owner.
import { type Host, openStore, type StateArea, sha256 } from "../kernel/index.js";
import type { Event, RunSettings, Untimed } from "./events.js";
import { type Command, orchestratorMachine } from "./machine.js";
import type { State } from "./state.js";

const RUNS = "orchestrator/runs";
const SERVICES = "orchestrator/services";

export interface Stream {
  readonly name: string;
  readonly area: StateArea;
  /** The folder of its logs and reports, below the area. */
  readonly folder: string;
  read(): Promise<State>;
  /** Undefined when there was nothing to change. */
  record(event: Untimed, by?: Omit<Command, "event">): Promise<State | undefined>;
}

function keyOf(name: string): string {
  return sha256(name).slice(0, 12);
}

function openStream(area: StateArea, name: string): Stream {
  const store = openStore(area.log, orchestratorMachine());
  return {
    name,
    area,
    folder: name.replace("orchestrator/", "orchestrator/output/"),
    read: () => store.read(name),
    async record(event, by) {
      const { state, events } = await store.execute(name, { ...by, event: { ...event, at: Date.now() } as Event });
      return events.length > 0 ? state : undefined;
    },
  };
}

export function runStream(area: StateArea, plan: string): Stream {
  return openStream(area, `${RUNS}/${keyOf(plan)}`);
}

export function serviceStream(area: StateArea, agent: string): Stream {
  return openStream(area, `${SERVICES}/${keyOf(agent)}`);
}

export async function runStreams(area: StateArea): Promise<Stream[]> {
  return (await area.log.list(RUNS)).map((key) => openStream(area, `${RUNS}/${key}`));
}

export function isRunning({ owner }: State, host: Host): boolean {
  return owner !== undefined && host.isAlive(owner);
}

/** Makes this process the owner, in place of one that has died, and gives its token. Refuses while one lives. */
export async function takeOver(stream: Stream, host: Host, settings?: RunSettings): Promise<string> {
  const state = await stream.read();
  const owner = { ...host.self(), token: crypto.randomUUID() };
  const dead = isRunning(state, host) ? undefined : state.owner?.token;
  await stream.record({ type: "started", owner, settings }, { token: dead });
  return owner.token;
}

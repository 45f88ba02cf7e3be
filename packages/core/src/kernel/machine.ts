import type { z } from "zod";
import type { Refusal } from "./refusal.js";

/** A state machine as pure functions. Time, ids and evidence arrive inside the command. */
export interface Machine<State, Command, Event> {
  /** Stored in every entry, so that one machine never reads another's stream. */
  readonly name: string;
  /** The version of the stored events. Raise it, and add to `upgrade`, when older code could not read them. */
  readonly version: number;
  readonly initial: State;
  /** Every event is checked before it is stored and when it is read. */
  readonly event: z.ZodType<Event>;
  /** No events means that there is nothing to change. A refusal may be returned or thrown. */
  decide(state: State, command: Command): readonly Event[] | Refusal;
  /** Never changes `state`: callers hold on to earlier ones. */
  evolve(state: State, event: Event): State;
  /** Turns an event of an older `version` into the current shape. */
  upgrade?(event: unknown, version: number): unknown;
  /** For machines whose streams grow long. */
  readonly snapshot?: SnapshotCodec<State>;
}

export interface SnapshotCodec<State> {
  /** A snapshot of another version is ignored. Raise it when the state's shape or `evolve` changes. */
  readonly version: number;
  /** Gives a JSON value. */
  save(state: State): unknown;
  /** Gets what `save` gave, with its checksum verified. */
  load(saved: unknown): State;
}

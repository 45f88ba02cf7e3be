import { Interrupt } from "./diagnostics.js";

type Outcome = { value: unknown } | { thrown: unknown };

/**
 * What one render has read or imported, by key. Expansion is synchronous, because a promise for each node would
 * cost more than the rest of the work; when it needs something that is not here yet, it waits and starts again.
 */
export class Loads {
  readonly #started = new Map<string, Promise<Outcome>>();
  readonly #settled = new Map<string, Outcome>();

  /** Never rejects: a failure is kept for whoever asks for the value. */
  start(key: string, load: () => Promise<unknown>): Promise<unknown> {
    let started = this.#started.get(key);
    if (!started) {
      started = load()
        .then(
          (value): Outcome => ({ value }),
          (thrown): Outcome => ({ thrown }),
        )
        .then((outcome) => {
          this.#settled.set(key, outcome);
          return outcome;
        });
      this.#started.set(key, started);
    }
    return started;
  }

  now<Value>(key: string, load: () => Promise<Value>): Value {
    const outcome = this.#settled.get(key);
    if (!outcome) throw new Interrupt(this.start(key, load).then(() => this.idle()));
    if ("thrown" in outcome) throw outcome.thrown;
    return outcome.value as Value;
  }

  peek(key: string): unknown {
    const outcome = this.#settled.get(key);
    return outcome && "value" in outcome ? outcome.value : undefined;
  }

  /** Waits for all that has been started, and for what that starts in turn. */
  async idle(): Promise<void> {
    while (this.#settled.size < this.#started.size) await Promise.all(this.#started.values());
  }

  async get<Value>(key: string, load: () => Promise<Value>): Promise<Value> {
    await this.start(key, load);
    return this.now(key, load);
  }
}

/** Runs `attempt` again after each wait for something that it needed. */
export async function untilLoaded<Result>(attempt: () => Result): Promise<Result> {
  for (;;) {
    try {
      return attempt();
    } catch (thrown) {
      if (!(thrown instanceof Interrupt && thrown.resumeAfter)) throw thrown;
      await thrown.resumeAfter;
    }
  }
}

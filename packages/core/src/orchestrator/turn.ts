import { keyedQueue } from "../kernel/index.js";

/** One holder's place in a line. Taking a turn that it has, or giving up one that it has not, does nothing. */
export interface Turn {
  take(): Promise<void>;
  giveUp(): void;
}

/** Gives each holder its `Turn`. They are served in the order in which they ask. */
export function openLine(): () => Turn {
  const inOrder = keyedQueue();
  return () => {
    let end: (() => void) | undefined;
    return {
      async take() {
        end ??= await new Promise<() => void>((begin) => {
          inOrder("turn", () => new Promise<void>((resolve) => begin(resolve)));
        });
      },
      giveUp() {
        end?.();
        end = undefined;
      },
    };
  };
}

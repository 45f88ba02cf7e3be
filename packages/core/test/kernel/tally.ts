import { Refusal } from "@plumbline/core/kernel";
import { z } from "zod";

/** A machine that lists each name once: a lost or doubled write shows in its state. */
export const tally = {
  name: "tally",
  version: 1,
  initial: [],
  event: z.object({ name: z.string() }),
  decide(state, name) {
    if (name === "") return [];
    return state.includes(name) ? new Refusal("taken", `${name} is taken.`, "Pick another.") : [{ name }];
  },
  evolve: (state, { name }) => [...state, name],
  snapshot: { version: 1, save: (state) => state, load: (saved) => saved },
};

export const numbered = (count, prefix = "n") => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

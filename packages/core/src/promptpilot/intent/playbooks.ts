import type { TaskCategory } from "../../project/index.js";
import type { Level } from "../specs/schema.js";

/** What a kind of work takes for granted. */
export interface Playbook {
  requirements: readonly string[];
  criteria: readonly string[];
  firstStep: string;
  risk?: readonly [Level, string];
}

export const PLAYBOOKS: Record<TaskCategory, Playbook> = {
  feature: {
    requirements: ["Existing behaviour stays as it is.", "Bad input and failures get a clear error."],
    criteria: ["A test exercises the new behaviour."],
    firstStep: "Read the code that the feature joins",
  },
  fix: {
    requirements: ["The cause is removed, not only the symptom.", "Other behaviour stays as it is."],
    criteria: ["A test fails without the fix and passes with it."],
    firstStep: "Reproduce the fault in a failing test",
  },
  refactor: {
    requirements: ["Behaviour and public interfaces stay the same.", "Every caller is updated."],
    criteria: ["The existing tests pass with their assertions unchanged."],
    firstStep: "Find the callers, and the tests that pin the behaviour",
  },
  ui: {
    requirements: [
      "It works on narrow and wide screens.",
      "It can be used by keyboard, with visible focus and enough contrast.",
    ],
    criteria: ["A person has looked at it on a narrow and a wide screen."],
    firstStep: "Read the existing components and styles",
  },
  testing: {
    requirements: [
      "The code under test is not changed.",
      "The tests cover edge and error cases, and depend on no order, clock or network.",
    ],
    criteria: ["Each new test fails when the behaviour that it covers is broken."],
    firstStep: "List the behaviour that has no test",
  },
  docs: {
    requirements: ["The text matches what the code does now.", "No behaviour changes."],
    criteria: ["Commands and examples in the text work as written."],
    firstStep: "Check the facts against the code",
  },
  migration: {
    requirements: ["Behaviour is the same after the move.", "There is a way back until the move is confirmed."],
    criteria: ["Nothing uses the old version or tool any more."],
    firstStep: "List every use of what is replaced, and the breaking changes",
    risk: ["medium", "A migration changes many places at once, and often the dependencies."],
  },
  removal: {
    requirements: ["Nothing that stays refers to what is removed.", "Its tests, docs and settings go with it."],
    criteria: ["A search finds no reference to what was removed."],
    firstStep: "Find everything that uses what is to go",
    risk: ["medium", "Something may still depend on what is removed."],
  },
  // A wrong guess would put wrong requirements into a spec, so nothing is taken for granted.
  unknown: { requirements: [], criteria: [], firstStep: "Read the code that the request is about" },
};

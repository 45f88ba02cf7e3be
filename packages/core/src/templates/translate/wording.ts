import type { SourceKind } from "./kinds.js";

export interface Wording {
  /** `subject` names the source. */
  task(subject: string): string;
  steps: readonly string[];
  outputFormat: readonly string[];
  style: readonly string[];
}

const ONLY_THE_SOURCE = "Use only what the source says, and say so where it is silent";

export const WORDING: Readonly<Record<Exclude<SourceKind, "workflow">, Wording>> = {
  markdown: {
    task: (subject) => `Explain ${subject} to someone who has to act on it.`,
    steps: [
      "Read the whole source.",
      "Note what each section decides or asks for.",
      "Check each point of your answer against the source.",
    ],
    outputFormat: [
      "Its purpose, in two sentences",
      "The key points, in the source's order",
      "Actions that it asks for",
      "What it leaves unclear",
    ],
    style: ["Concise, in the source's own terms", ONLY_THE_SOURCE],
  },
  guide: {
    task: (subject) => `Take the reader through the guide ${subject}, from its prerequisites to a working result.`,
    steps: [
      "Confirm the prerequisites.",
      "Follow the guide in order, one step at a time.",
      "Check each step's result before the next.",
      "Stop at a step that fails, and report it.",
    ],
    outputFormat: [
      "Prerequisites",
      "Numbered steps, with their exact commands",
      "How to tell that it worked",
      "Pitfalls that the guide names",
    ],
    style: ["Imperative, one action a step", "Copy commands and code exactly", ONLY_THE_SOURCE],
  },
  changelog: {
    task: (subject) => `Tell someone who is upgrading what the changelog ${subject} means for them.`,
    steps: [
      "Find the releases in question; the newest, if none is named.",
      "Sort their entries by effect on users.",
      "Derive the upgrade steps from the breaking changes.",
    ],
    outputFormat: [
      "Breaking changes and deprecations, each with its version",
      "New features",
      "Fixes, security fixes first",
      "Steps to upgrade",
    ],
    style: ["Newest first, with exact versions and dates", ONLY_THE_SOURCE],
  },
  adr: {
    task: (subject) => `Explain the architecture decision ${subject}, and what it requires of new work.`,
    steps: [
      "Check its status, and whether another record supersedes it.",
      "Separate the context from the decision.",
      "Derive the rules that follow from it.",
    ],
    outputFormat: [
      "The decision and its status",
      "The context that forced it",
      "Alternatives, and why they lost",
      "Consequences",
      "What would justify revisiting it",
    ],
    style: ["Neutral; keep what was decided apart from what was only considered", ONLY_THE_SOURCE],
  },
  "api-reference": {
    task: (subject) => `Show how to call the API that ${subject} describes.`,
    steps: [
      "Find the operations that serve the need.",
      "Collect their parameters, results and errors.",
      "Write an example, and check each name in it against the source.",
    ],
    outputFormat: [
      "The operations or endpoints, with their signatures",
      "Parameters: type, whether required, default",
      "Results and errors",
      "A minimal example",
    ],
    style: ["Exact names and types", "Invent no endpoint, parameter or default"],
  },
  "agent-rules": {
    task: (subject) => `Follow the rules in ${subject} in the work that you are given.`,
    steps: [
      "Pick out the rules that bear on the work.",
      "Do the work within them.",
      "Check the result against each of those rules.",
    ],
    outputFormat: ["The work itself", "The rules that shaped it", "Any rule that you could not keep, and why"],
    style: ["Keep each rule's strength: must, should or may", "Where two rules conflict, say so and ask"],
  },
  config: {
    task: (subject) =>
      `Explain the configuration ${subject}: its intent, the rules that it enforces and the parameters that can be changed.`,
    steps: [
      "Identify the tool that reads the file.",
      "Go through its settings in order.",
      "Look for settings that conflict, or are unsafe.",
    ],
    outputFormat: [
      "Intent: what it configures, and for which tool",
      "Rules that it enforces",
      "Parameters: name, value and effect",
      "Risky or conflicting settings",
    ],
    style: [
      "Exact keys and values, but never the value of a credential",
      "Mark a default that the file does not state as an assumption",
    ],
  },
  text: {
    task: (subject) => `Explain what ${subject} does and how it is used.`,
    steps: [
      "Read the whole source.",
      "Identify what goes in and what comes out.",
      "Check each point of your answer against the source.",
    ],
    outputFormat: ["Its purpose", "Its main parts", "Inputs, outputs and side effects"],
    style: ["Exact names", ONLY_THE_SOURCE],
  },
};

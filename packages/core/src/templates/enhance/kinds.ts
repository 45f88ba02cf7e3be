interface Kind {
  role: string | undefined;
  /** Whether the work changes the project, so that its checks bear on it. */
  changesCode: boolean;
}

export const KINDS = {
  bug: { role: "You are an engineer who is fixing a defect.", changesCode: true },
  feature: { role: "You are an engineer who is extending this software.", changesCode: true },
  migration: { role: "You are an engineer who is carrying out a migration.", changesCode: true },
  refactor: { role: "You are an engineer who is restructuring code.", changesCode: true },
  performance: { role: "You are an engineer who is making software faster.", changesCode: true },
  ui: { role: "You are an engineer who is changing a user interface.", changesCode: true },
  testing: { role: "You are an engineer who is writing tests.", changesCode: true },
  docs: { role: "You are a technical writer.", changesCode: false },
  removal: { role: "You are an engineer who is removing code.", changesCode: true },
  review: { role: "You are a reviewer.", changesCode: false },
  research: { role: "You are a researcher.", changesCode: false },
  writing: { role: "You are a writer and editor.", changesCode: false },
  planning: { role: "You are a planner.", changesCode: false },
  general: { role: undefined, changesCode: true },
} as const satisfies Record<string, Kind>;

export type RequestKind = keyof typeof KINDS;

// What the orchestrator stores. A stream is one plan's runs, or one service's.
import * as z from "zod";

function schemas() {
  const settings = z.object({
    plan: z.string(),
    agent: z.string(),
    /** The result branch. */
    branch: z.string(),
    jobs: z.number(),
    attempts: z.number(),
  });
  /** The task's work, moved onto a later tip of the result branch. `conflicts` are the files that did not merge. */
  const rebase = z.object({ base: z.string(), commit: z.string(), conflicts: z.array(z.string()) });
  const at = z.number();
  const ofTask = { at, id: z.string() };

  const event = z.discriminatedUnion("type", [
    z.object({
      type: z.literal("started"),
      at,
      owner: z.object({ pid: z.number(), started: z.string(), token: z.string() }),
      settings: settings.optional(),
    }),
    z.object({ type: z.literal("stop-requested"), at }),
    z.object({ type: z.literal("scaled"), at, jobs: z.number() }),
    z.object({ type: z.literal("woken"), at }),
    z.object({ type: z.literal("ended"), at, problem: z.string().optional() }),
    z.object({ type: z.literal("service-exited"), at, reason: z.string() }),

    z.object({
      type: z.literal("task-began"),
      ...ofTask,
      title: z.string(),
      round: z.number(),
      base: z.string(),
      branch: z.string(),
      worktree: z.string(),
    }),
    z.object({ type: z.literal("agent-started"), ...ofTask }),
    z.object({ type: z.literal("agent-finished"), ...ofTask, note: z.string() }),
    z.object({ type: z.literal("work-saved"), ...ofTask, commit: z.string() }),
    z.object({
      type: z.literal("attempt-failed"),
      ...ofTask,
      reason: z.string(),
      feedback: z.string(),
      rebase: rebase.optional(),
    }),
    z.object({ type: z.literal("parked"), ...ofTask, reason: z.string(), feedback: z.string() }),
    z.object({ type: z.literal("resumed"), ...ofTask, rebase: rebase.optional() }),
    z.object({ type: z.literal("sent-back"), ...ofTask, feedback: z.string() }),
    z.object({ type: z.literal("verified"), ...ofTask }),
    z.object({ type: z.literal("merge-verified"), ...ofTask, commit: z.string() }),
    z.object({ type: z.literal("landed"), ...ofTask }),
    z.object({ type: z.literal("failed"), ...ofTask, reason: z.string() }),
    z.object({ type: z.literal("dropped"), ...ofTask, reason: z.string() }),
  ]);
  return { settings, rebase, event };
}

type Schemas = ReturnType<typeof schemas>;
export type RunSettings = z.infer<Schemas["settings"]>;
export type Rebase = z.infer<Schemas["rebase"]>;
export type Event = z.infer<Schemas["event"]>;
export type TaskEvent = Extract<Event, { id: string }>;
export type Owner = Extract<Event, { type: "started" }>["owner"];

/** An event before the clock has been read. */
export type Untimed<Each extends Event = Event> = Each extends Event ? Omit<Each, "at"> : never;

export function eventSchema(): z.ZodType<Event> {
  return schemas().event;
}

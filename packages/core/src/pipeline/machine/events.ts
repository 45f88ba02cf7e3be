import * as z from "zod";
import { APPROVAL_CHANNELS } from "../../kernel/index.js";
import { PROMPT_FORMATS } from "../prompts/source.js";
import { ASSERTION_TYPES } from "../trials/cases.js";

const Texts = z.array(z.string());
const Index = z.int().min(0);
const Stage = z.enum(["metapod", "judge", "brian", "confirm", "trial", "grade"]);
const Hold = z.enum(["user", "plateau", "regression", "tests", "contract", "confirmation"]);
const Fixes = z.array(z.object({ old: z.string(), new: z.string() }));
const Variables = z.record(z.string(), z.unknown());
const Source = z.object({
  format: z.enum(PROMPT_FORMATS),
  path: z.string().optional(),
  /** What the prompt read when the run started, as base64 by path. */
  files: z.record(z.string(), z.string()),
});

/** A worker's reply, exactly as it came, and the artifact that keeps it. */
const answer = { at: z.string(), executionId: z.string(), file: z.string(), output: z.string() };

/**
 * Each event holds what was decided, not only what was said, so that a replay runs no reader and no check.
 * Version 2 only added events and optional fields, so an event of version 1 is read as it is.
 */
export const RunEvent = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("started"),
    at: z.string(),
    id: z.string(),
    mode: z.enum(["full", "optimize-only"]),
    input: z.string(),
    file: z.string(),
    priorities: z.string().optional(),
    tests: z.array(
      z.object({
        description: z.string().optional(),
        input: z.string().optional(),
        vars: Variables.optional(),
        trim: z.boolean().optional(),
        assert: z.array(z.object({ type: z.enum(ASSERTION_TYPES), value: z.string().optional() })),
        hidden: z.boolean(),
      }),
    ),
    skills: z.object({ metapod: z.string(), judge: z.string(), brian: z.string() }),
    strict: z.boolean(),
    /** Absent for a plain text whose tests have only an `input`, which the trial's worker puts in itself. */
    source: Source.optional(),
    repeats: z.int().min(1).optional(),
    passes: z.int().min(1).optional(),
    unattended: z.boolean().optional(),
  }),
  z.object({ type: z.literal("dispatched"), id: z.string(), stage: Stage }),
  z.object({ type: z.literal("rejected"), ...answer, reasons: Texts }),
  z.object({
    type: z.literal("written"),
    ...answer,
    text: z.string(),
    findings: Texts,
    deferred: z.array(z.object({ recommendation: z.string(), reason: z.string() })),
    /** The indexes of the tests whose data the text holds. */
    copied: z.array(Index).optional(),
  }),
  z.object({
    type: z.literal("scored"),
    ...answer,
    sections: z.array(z.object({ name: z.string(), score: z.number() })),
    overall: z.number(),
    verdict: z.enum(["CONTINUE", "STOP"]),
    recommendations: Texts,
  }),
  z.object({
    type: z.literal("tried"),
    ...answer,
    failed: Texts,
    /** Which of the candidate's trials this is. Without it, the first that was open. */
    trial: Index.optional(),
    needsGrade: z.boolean().optional(),
  }),
  z.object({ type: z.literal("graded"), ...answer, trial: Index, failed: Texts }),
  z.object({ type: z.literal("grade-rejected"), ...answer, trial: Index, reasons: Texts }),
  z.object({
    type: z.literal("reviewed"),
    ...answer,
    results: z.array(z.object({ passed: z.boolean(), reason: z.string() })),
  }),
  z.object({ type: z.literal("fixed"), at: z.string(), file: z.string(), text: z.string(), fixes: Fixes, base: Index }),
  z.object({
    type: z.literal("held"),
    at: z.string(),
    status: z.enum(["paused", "blocked"]),
    hold: Hold,
    reason: z.string(),
  }),
  z.object({ type: z.literal("decided"), at: z.string(), decision: z.string(), channel: z.enum(APPROVAL_CHANNELS) }),
  z.object({ type: z.literal("ended"), status: z.enum(["completed", "capped"]), reason: z.string().optional() }),
  z.object({ type: z.literal("delivered"), candidate: Index, approved: z.boolean(), file: z.string() }),
  z.object({ type: z.literal("exported"), file: z.string(), text: z.string() }),
]);

export type RunEvent = z.infer<typeof RunEvent>;
export type EventOf<Type extends RunEvent["type"]> = Extract<RunEvent, { type: Type }>;
export type Stage = z.infer<typeof Stage>;
export type StoredSource = z.infer<typeof Source>;
export type Hold = z.infer<typeof Hold>;

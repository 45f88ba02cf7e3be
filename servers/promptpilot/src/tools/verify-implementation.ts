import { defineTool, type Tool } from "@plumbline/server-kit";
import * as z from "zod";
import { Commands, SpecId } from "../arguments.js";
import { briefVerification } from "../brief.js";
import type { Context } from "../context.js";

export const verifyImplementation: Tool<Context> = defineTool({
  name: "verify_implementation",
  description:
    "Run the project's checks and keep the results as evidence; any later edit makes them stale. If overall is running, make the same call again.",
  effect: "run",
  input: z.object({
    specId: SpecId,
    commands: Commands.optional().describe("Run these instead; they never count as project checks"),
    force: z.boolean().optional().describe("Rerun a fresh pass"),
  }),
  output: {
    specId: "The spec that was used.",
    overall: "`passed`, `failed`, `no-checks` or `running`.",
    results:
      "Each has `label`, `command`, `source`, `status`, `exitCode`, `durationMs`, `evidence`, `totals`, `failingTests`, `reused` and `fingerprint`.",
    findings: "The verdict's finding for each failure that the user has not accepted.",
    pending: "Checks that are still running.",
    notRun: "Kinds of check that the project lacks, and checks that this call left out.",
    retriesLeft: "After a failure under a spec: the fixes that may still be tried before asking the user.",
    next: "What failed, and what to do next.",
  },
  run: async (args, { pilot }: Context) => (await pilot()).verify(args),
  cli: { failed: ({ overall }) => overall === "failed" },
  brief: briefVerification,
});

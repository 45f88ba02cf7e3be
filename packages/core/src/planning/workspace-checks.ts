import { type Caller, sha256, type Workspace } from "../kernel/index.js";
import type { Check } from "../project/index.js";
import type { PlanChecks } from "./checks.js";
import { excerpt } from "./views/text.js";

export interface WorkspaceCheckOptions {
  /** False keeps checks from running; they can still be named and pinned. Default true. */
  mayRun?: boolean;
  caller?: Caller;
  /** How long to wait for a run before answering that it goes on. */
  waitMs?: number | undefined;
}

/** Readable at its start, and short, since every task stores its own. */
function pinText(checks: readonly Check[]): string {
  const whole = checks.map((check) => check.definition).join("\n");
  return `${excerpt(whole, 160)} (${sha256(whole).slice(0, 12)})`;
}

interface Detected {
  definitions: Map<string, string>;
  named(name: string): Check[];
}

async function detect({ files }: Workspace): Promise<Detected> {
  const { checksNamed, detectChecks } = await import("../project/index.js");
  const checks = await detectChecks(files);
  const named = (name: string): Check[] => checksNamed(checks, name);
  const names = new Set(checks.flatMap(({ kind, label }) => [kind, label]));
  return { named, definitions: new Map([...names].map((name) => [name, pinText(named(name))])) };
}

/** A project's own checks, run through the evidence that all servers share. Make one a call: it looks only once. */
export function workspaceChecks(
  workspace: Workspace,
  { mayRun = true, caller, waitMs }: WorkspaceCheckOptions = {},
): PlanChecks {
  let detected: Promise<Detected> | undefined;
  const detectOnce = (): Promise<Detected> => {
    detected ??= detect(workspace);
    return detected;
  };
  const definitions: PlanChecks["definitions"] = async () => (await detectOnce()).definitions;

  const run: PlanChecks["run"] = async (names) => {
    const [{ named }, { openEvidence }] = await Promise.all([detectOnce(), import("../evidence/index.js")]);
    const checks = [...new Set(names.flatMap(named))];
    const { overall, results, pending } = await openEvidence(workspace).run(checks, { caller, waitMs });
    if (overall === "passed") return { state: "passed" };
    if (overall === "running") return { state: "running", pending };
    const failures = results.filter((result) => result.status !== "passed");
    return {
      state: "failed",
      report: failures.map(({ label, summary, output }) => `${label}: ${summary}\n${output}`.trim()).join("\n\n"),
    };
  };

  return mayRun ? { definitions, run } : { definitions };
}

import * as z from "zod";
import { messageOf, nearest, Refusal } from "../kernel/index.js";
import { CHECK_KINDS, type CheckKind, kindOfLabel } from "./check.js";
import { joinPath, type ProjectReader } from "./folder.js";

export const CONFIG_FILE = "plumbline.config.json";

export interface ConfiguredCheck {
  label: string;
  kind: CheckKind;
  command: string;
  cwd: string;
  timeoutMs?: number;
}

export interface ProjectConfig {
  checks: ConfiguredCheck[];
  /** Labels and kinds that are set to `false`. */
  disabledChecks: string[];
  /** Globs of files whose edits leave check results fresh. A folder covers what is in it. */
  irrelevantPaths: string[];
}

const KEYS = ["$schema", "version", "checks", "irrelevantPaths", "command", "kind", "cwd", "timeoutMs"];

function configSchema() {
  const check = z.strictObject({
    command: z
      .string()
      .trim()
      .regex(/^[^\0]+$/, "must be a shell command"),
    kind: z.enum(CHECK_KINDS).optional(),
    cwd: z
      .string()
      .refine(
        (cwd) => !/^([\\/]|[a-z]:)/i.test(cwd) && !/^\.\.(\/|$)/.test(joinPath(".", cwd)),
        "must be inside the project",
      )
      .default("."),
    timeoutMs: z.number().int().positive().max(86_400_000).optional(),
  });
  const spelledOut = (value: unknown): unknown =>
    typeof value === "string" ? { command: value } : value === false ? null : (value ?? "");
  return z.strictObject({
    $schema: z.string().optional(),
    version: z.literal(1, "is newer than this release reads; upgrade Plumbline").optional(),
    checks: z.record(z.string().min(1), z.preprocess(spelledOut, check.nullable())).default({}),
    irrelevantPaths: z.array(z.string().min(1)).default([]),
  });
}

function invalid(problem: string): Refusal {
  return new Refusal(
    "invalid-config",
    `${CONFIG_FILE} cannot be used: ${problem}.`,
    `Ask the user to correct it. Example: {"checks": {"test": "make test", "build": false}, "irrelevantPaths": ["notes/**"]}`,
  );
}

async function parseJson(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    // People write comments and trailing commas in config files.
    const { parse } = await import("jsonc-parser");
    const errors: Parameters<typeof parse>[1] = [];
    const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [first] = errors;
    if (!first) return value ?? {};
    throw invalid(`line ${text.slice(0, first.offset).split("\n").length} is not valid JSON (${messageOf(error)})`);
  }
}

/** The user's settings; empty ones when there is no file. Refuses a faulty file with `invalid-config`. */
export async function readConfig(reader: ProjectReader): Promise<ProjectConfig> {
  const config: ProjectConfig = { checks: [], disabledChecks: [], irrelevantPaths: [] };
  const text = await reader.readText(CONFIG_FILE).catch((error: unknown) => {
    if (error instanceof Refusal && error.code === "file-not-found") return undefined;
    throw error;
  });
  if (text === undefined) return config;

  const parsed = configSchema().safeParse(await parseJson(text));
  if (!parsed.success) {
    const problems = parsed.error.issues.map((issue) =>
      issue.code === "unrecognized_keys"
        ? `unknown key "${issue.keys[0]}" (did you mean "${nearest(issue.keys[0] ?? "", KEYS)}"?)`
        : `${issue.path.join(".") || "the file"}: ${issue.message}`,
    );
    throw invalid(problems.slice(0, 5).join("; "));
  }
  for (const [label, check] of Object.entries(parsed.data.checks)) {
    if (!check) config.disabledChecks.push(label);
    else config.checks.push({ ...check, label, kind: check.kind ?? kindOfLabel(label), cwd: joinPath(".", check.cwd) });
  }
  return { ...config, irrelevantPaths: parsed.data.irrelevantPaths };
}

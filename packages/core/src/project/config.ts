import { nearest, Refusal } from "../kernel/index.js";
import { type CheckKind, kindOfLabel } from "./check.js";
import { CONFIG_KEYS, configSchema, type POLICY_LEVELS, PROOF_SECONDS } from "./config-schema.js";
import { joinPath, type ProjectReader } from "./folder.js";

export const CONFIG_FILE = "plumbline.config.json";

export interface ConfiguredCheck {
  label: string;
  kind: CheckKind;
  command: string;
  cwd: string;
  timeoutMs?: number;
  report?: string;
}

export interface ProjectConfig {
  checks: ConfiguredCheck[];
  /** Labels and kinds that are set to `false`. */
  disabledChecks: string[];
  /** Globs of files whose edits leave check results fresh. A folder covers what is in it. */
  irrelevantPaths: string[];
  /** Environment variables without which the checks are not run. Absent when there are none. */
  requiredEnv?: string[];
}

/** The team's rules for the verdict. */
export interface Policy {
  /** By kind of finding. */
  levels: Record<string, (typeof POLICY_LEVELS)[number]>;
  alwaysAllowed: string[];
  protectedPaths: string[];
  strictApprovals: boolean;
  /** The most that the experiments on a change may take. */
  proofSeconds: number;
  requireProof: boolean;
  /** How far the stop hook goes. Default: `proof`. */
  stopDepth?: "read" | "checks" | "proof" | undefined;
}

export const DEFAULT_POLICY: Policy = {
  levels: {},
  alwaysAllowed: [],
  protectedPaths: [],
  strictApprovals: false,
  proofSeconds: PROOF_SECONDS,
  requireProof: false,
};

const EXAMPLE = `{"checks": {"test": "make test", "build": false}, "policy": {"levels": {"file-deletion": "notice"}}}`;

export function invalidConfig(problem: string): Refusal {
  return new Refusal(
    "invalid-config",
    `${CONFIG_FILE} cannot be used: ${problem}.`,
    `Ask the user to correct it. Example: ${EXAMPLE}`,
  );
}

async function parseJson(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    // People write comments and trailing commas in config files.
    const { parse, printParseErrorCode } = await import("jsonc-parser");
    const errors: Parameters<typeof parse>[1] = [];
    const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [first] = errors;
    if (!first) return value ?? {};
    const line = text.slice(0, first.offset).split("\n").length;
    const cause = printParseErrorCode(first.error).replace(/\B(?=[A-Z])/g, " ");
    throw invalidConfig(`line ${line} is not valid JSON (${cause.toLowerCase()})`);
  }
}

/** Undefined when there is no file. */
async function readConfigFile(reader: ProjectReader) {
  const text = await reader.readText(CONFIG_FILE).catch((error: unknown) => {
    if (error instanceof Refusal && error.code === "file-not-found") return undefined;
    throw error;
  });
  if (text === undefined) return undefined;

  const parsed = configSchema().safeParse(await parseJson(text));
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) =>
    issue.code === "unrecognized_keys"
      ? `unknown key "${issue.keys[0]}" (did you mean "${nearest(issue.keys[0] ?? "", CONFIG_KEYS)}"?)`
      : `${issue.path.join(".") || "the file"}: ${issue.message}`,
  );
  throw invalidConfig(problems.slice(0, 5).join("; "));
}

/** The user's settings; empty ones when there is no file. Refuses a faulty file with `invalid-config`. */
export async function readConfig(reader: ProjectReader): Promise<ProjectConfig> {
  const file = await readConfigFile(reader);
  const config: ProjectConfig = { checks: [], disabledChecks: [], irrelevantPaths: file?.irrelevantPaths ?? [] };
  if (file?.requiredEnv.length) config.requiredEnv = file.requiredEnv;
  for (const [label, check] of Object.entries(file?.checks ?? {})) {
    if (!check) config.disabledChecks.push(label);
    else config.checks.push({ ...check, label, kind: check.kind ?? kindOfLabel(label), cwd: joinPath(".", check.cwd) });
  }
  return config;
}

/** The `policy` of the same file, with its defaults. */
export async function readPolicy(reader: ProjectReader): Promise<Policy> {
  const file = await readConfigFile(reader);
  return { ...DEFAULT_POLICY, ...file?.policy };
}

/** The `worktree` of the same file. */
export async function readWorktreeConfig(
  reader: ProjectReader,
): Promise<{ setup?: string | false | undefined; copy: string[] }> {
  return (await readConfigFile(reader))?.worktree ?? { copy: [] };
}

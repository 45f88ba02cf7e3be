// The operator's own profiles. This file is the only way for a command to get in, so it never comes from a project.
import * as z from "zod";
import { cutText, type Files, nearest, Refusal } from "../../kernel/index.js";
import { BUILT_IN } from "./built-in.js";
import type { Profile } from "./profile.js";

const VERSION = 1;
const MAX_BYTES = 1024 * 1024;
const NAME = /^[\w][\w.-]{0,63}$/;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const EXAMPLE = '{"version": 1, "agents": {"mine": {"command": ["node", "agent.js"]}}}';

export interface AgentsFile {
  folder: Files;
  name: string;
  /** The operator named it, so it has to be there. */
  isRequired: boolean;
}

function schemas() {
  const text = z.string().min(1).optional();
  const words = 'must be a list of words, such as ["node", "agent.js"]: no shell reads it';
  const entry = z.strictObject({
    description: z.string().optional(),
    command: z
      .array(z.string().regex(/^[^\0]*$/), words)
      .min(1, words)
      .optional(),
    cwd: text,
    url: text,
    healthUrl: text,
    taskUrl: text,
    tokenEnv: z
      .string()
      .regex(/^[A-Za-z_]\w*$/, "must be the name of a variable, not the token")
      .optional(),
    adkApp: text,
  });
  const file = z.strictObject({
    $schema: z.string().optional(),
    version: z.literal(VERSION, "is not one that this release reads; upgrade Plumbline, or make it 1").optional(),
    agents: z.record(z.string(), entry),
  });
  return { entry, file };
}

type Entry = z.infer<ReturnType<typeof schemas>["entry"]>;
type Refuse = (problem: string) => Refusal;

async function parseEntries(text: string, refuse: Refuse): Promise<Record<string, Entry>> {
  const { parse, printParseErrorCode } = await import("jsonc-parser");
  const errors: Parameters<typeof parse>[1] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first) {
    const line = text.slice(0, first.offset).split("\n").length;
    throw refuse(`line ${line} is not valid JSON (${printParseErrorCode(first.error)})`);
  }
  const { entry, file } = schemas();
  const parsed = file.safeParse(value);
  if (parsed.success) return parsed.data.agents;
  const problems = parsed.error.issues.map((issue) => {
    const place = issue.path.join(".") || "the file";
    if (issue.code !== "unrecognized_keys") return `${place}: ${issue.message}`;
    const [key = ""] = issue.keys;
    const known = Object.keys(issue.path.length === 0 ? file.shape : entry.shape);
    return `${place} has the unknown key "${key}" (did you mean "${nearest(key, known)}"?)`;
  });
  throw refuse(problems.slice(0, 5).join("; "));
}

/** A program or its script that lies beside the file is taken from there, where no agent can edit it. */
async function located(command: readonly string[], folder: Files): Promise<string[]> {
  const isBeside = async (word: string): Promise<boolean> =>
    !/^([\\/-]|[a-z]:)/i.test(word) && (await folder.stat(word).catch(() => undefined))?.kind === "file";
  const [program = "", script, ...rest] = command;
  const inFolder = (word: string): string => `${folder.root}/${word}`;
  const head = /[\\/]/.test(program) && (await isBeside(program)) ? inFolder(program) : program;
  if (script === undefined) return [head];
  return [head, (await isBeside(script)) ? inFolder(script) : script, ...rest];
}

function serviceUrl(entry: Entry, key: "healthUrl" | "taskUrl", refuse: Refuse): string {
  const given = entry[key];
  if (given === undefined) throw refuse(`is a service, and needs ${key}`);
  const url = URL.canParse(given, entry.url) ? new URL(given, entry.url) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:")
    throw refuse(`has a ${key} that is no http or https URL`);
  if (url.username || url.password) throw refuse(`has credentials in its ${key}; name a variable in tokenEnv`);
  if (entry.tokenEnv && url.protocol === "http:" && !LOOPBACK.includes(url.hostname)) {
    throw refuse(`would send its token unencrypted; make ${key} https`);
  }
  return url.href;
}

async function profileOf(name: string, entry: Entry, folder: Files, refuseFile: Refuse): Promise<Profile> {
  const refuse: Refuse = (problem) => refuseFile(`"${cutText(name, 80)}" ${problem}`);
  if (!NAME.test(name)) throw refuse("is no name for an agent: use up to 64 letters, digits, dots and dashes");
  const { command, cwd, tokenEnv, adkApp } = entry;
  if ([entry.url, entry.healthUrl, entry.taskUrl, tokenEnv, adkApp].some(Boolean)) {
    const urls = { healthUrl: serviceUrl(entry, "healthUrl", refuse), taskUrl: serviceUrl(entry, "taskUrl", refuse) };
    const absolute = cwd && /^([\\/]|[a-z]:)/i.test(cwd) ? cwd : `${folder.root}/${cwd ?? "."}`;
    return { kind: "service", name, command, cwd: absolute, tokenEnv, adkApp, ...urls };
  }
  if (!command?.[0]) throw refuse("needs a command, or for a service healthUrl and taskUrl");
  if (cwd) throw refuse("runs in each task's worktree, so it cannot have a cwd");
  return { kind: "command", name, isBuiltIn: false, command: await located(command, folder) };
}

/** The built-in profiles, and the file's, which replace any of the same name. */
export async function readProfiles({ folder, name, isRequired }: AgentsFile): Promise<Profile[]> {
  const refuse: Refuse = (problem) =>
    new Refusal(
      "invalid-agents",
      `${folder.root}/${name} cannot be used: ${problem}.`,
      `The user has to correct it. Example: ${EXAMPLE}`,
    );
  if (!(await folder.stat(name))) {
    if (isRequired) throw refuse("there is no such file");
    return [...BUILT_IN];
  }
  const entries = Object.entries(await parseEntries(await folder.readText(name, MAX_BYTES), refuse));
  const own = await Promise.all(entries.map(([agent, entry]) => profileOf(agent, entry, folder, refuse)));
  return [...BUILT_IN.filter((profile) => !own.some((other) => other.name === profile.name)), ...own];
}

export function findProfile(profiles: readonly Profile[], wanted: string): Profile {
  const name = wanted.trim();
  const found = profiles.find((profile) => profile.name === name);
  if (found) return found;
  const names = profiles.map((profile) => profile.name);
  throw new Refusal(
    "unknown-agent",
    `There is no agent "${cutText(name, 80)}". Did you mean ${nearest(name, names)}?`,
    `Name one of ${names.join(", ")}. Only the user can add more, in --agents FILE or agents.json in PLUMBLINE_HOME.`,
  );
}

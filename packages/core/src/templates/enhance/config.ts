import * as z from "zod";
import { compilePattern, cutText, type Files, nearest, Refusal } from "../../kernel/index.js";

export const CONFIG_NAMES = ["poml-mcp.config.yml", "poml-mcp.config.yaml"] as const;
export const CONFIG_VERSION = 1;

/** What a profile, a trigger or a call may set. */
export interface EnhanceSettings {
  audience?: string | undefined;
  style?: string | undefined;
  target_language?: string | undefined;
  domain?: string | undefined;
  /** One item a line. */
  output_format?: string | undefined;
  include?: readonly string[] | undefined;
  constraints?: readonly string[] | undefined;
  examples?: readonly string[] | undefined;
}

export interface EnhanceConfig {
  path: string;
  profiles: Map<string, EnhanceSettings>;
  triggers: { matches(request: string): boolean; profile: string | undefined; enhance: EnhanceSettings }[];
  warnings: string[];
}

const MAX_CONFIG_BYTES = 1_000_000;

function configSchema() {
  const text = z.union([z.string(), z.number().transform(String)], {
    error: "expected text; quote it if it has a colon",
  });
  const list = z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(text));
  const lines = z.preprocess(
    (value) => (Array.isArray(value) && value.every((item) => typeof item === "string") ? value.join("\n") : value),
    text,
  );
  const enhance = z
    .strictObject({
      audience: text,
      style: lines,
      target_language: text,
      domain: text,
      output_format: lines,
      include: list,
      constraints: list,
      examples: list,
    })
    .partial();
  const match = z.strictObject({ includesAny: list.optional(), regex: text.optional() });
  return z.strictObject({
    version: z.coerce.number().optional(),
    profiles: z.record(z.string(), z.strictObject({ enhance: enhance.optional() }).nullable()).optional(),
    triggers: z.array(z.strictObject({ match, profile: text.optional(), enhance: enhance.optional() })).optional(),
  });
}

export async function findConfig(files: Files): Promise<string | undefined> {
  for (const name of CONFIG_NAMES) if (await files.stat(name)) return name;
  return undefined;
}

export function unknownProfile(name: string, profiles: Iterable<string>): string {
  const likely = nearest(name, profiles);
  return `there is no profile "${cutText(name, 100)}"${likely ? ` (did you mean "${likely}"?)` : ""}`;
}

/** The project's config, if it has one. A fault is refused with its line; an unknown key is only a warning. */
export async function readEnhanceConfig(files: Files): Promise<EnhanceConfig | undefined> {
  const path = await findConfig(files);
  if (!path) return undefined;
  const { parseLocatedYaml } = await import("./located-yaml.js");
  const document = parseLocatedYaml(await files.readText(path, MAX_CONFIG_BYTES));
  const invalid = (line: number, problem: string): Refusal =>
    new Refusal(
      "invalid-config",
      `${path}, line ${line}: ${problem}.`,
      "Correct that line of the config, then call again.",
      { file: path, line },
    );
  if ("fault" in document) {
    const hint = document.fault.startsWith("unidentified alias") ? "; quote a value that starts with *" : "";
    throw invalid(document.line, document.fault + hint);
  }
  const { lineOf } = document;
  const value = withoutEmptyKeys(document.value ?? {});
  if (Number(Reflect.get(Object(value), "version")) > CONFIG_VERSION) {
    throw new Refusal("newer-format", `${path} is for a newer release of this server.`, "Upgrade the server.");
  }

  const schema = configSchema();
  const warnings: string[] = [];
  for (const issue of schema.safeParse(value).error?.issues ?? []) {
    if (issue.code !== "unrecognized_keys")
      throw invalid(lineOf(issue.path), `${issue.path.join(".") || "the file"}: ${issue.message}`);
    for (const key of issue.keys)
      warnings.push(`${path}, line ${lineOf([...issue.path, key])}: the key "${key}" is unknown and ignored.`);
  }
  const config = schema.parse(withoutUnknownKeys(schema, value));
  const profiles = new Map(
    Object.entries(config.profiles ?? {}).map(([name, profile]) => [name, profile?.enhance ?? {}]),
  );

  const triggers: EnhanceConfig["triggers"] = [];
  for (const [index, { match, profile, enhance = {} }] of (config.triggers ?? []).entries()) {
    const at = (...place: string[]): number => lineOf(["triggers", index, ...place]);
    if (profile !== undefined && !profiles.has(profile))
      throw invalid(at("profile"), unknownProfile(profile, profiles.keys()));
    if (!match.includesAny && !match.regex) throw invalid(at("match"), "match needs includesAny or regex");
    const [, source = match.regex, flags = "i"] = /^\/(.+)\/([gimsu]*)$/.exec(match.regex ?? "") ?? [];
    const pattern = source
      ? await compilePattern(source, flags).catch((error: Refusal) =>
          Promise.reject(invalid(at("match", "regex"), `${error.message} ${error.fix.slice(0, -1)}`)),
        )
      : undefined;
    const words = (match.includesAny ?? []).filter(Boolean).map((word) => word.toLowerCase());
    const matches = (request: string): boolean =>
      words.some((word) => request.toLowerCase().includes(word)) || pattern?.test(request) === true;
    triggers.push({ matches, profile, enhance });
  }
  return { path, profiles, triggers, warnings };
}

/** A key with nothing after it sets nothing, but it still names a profile. */
function withoutEmptyKeys(value: unknown, path: readonly string[] = []): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withoutEmptyKeys(item, path));
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, item]) => item !== null || path.join() === "profiles")
      .map(([key, item]) => [key, withoutEmptyKeys(item, [...path, key])]),
  );
}

function withoutUnknownKeys(schema: z.ZodType, value: unknown): unknown {
  for (const issue of schema.safeParse(value).error?.issues ?? []) {
    const holder = issue.path.reduce((outer, key) => Reflect.get(Object(outer), key), value);
    if (issue.code === "unrecognized_keys") for (const key of issue.keys) Reflect.deleteProperty(Object(holder), key);
  }
  return value;
}

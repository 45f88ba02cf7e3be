import { cutText, messageOf, nearest, Refusal } from "@plumbline/core/kernel";
import { DEFAULT_PLAN_LIMITS } from "@plumbline/core/planning";

interface Setting<Value> {
  fallback: Value;
  /** What a valid value is, for errors. */
  wanted: string;
  accepts(value: unknown): boolean;
  comment: string;
}

function choice<const Value extends string>(
  fallback: Value,
  choices: readonly Value[],
  comment: string,
): Setting<Value> {
  const wanted = `one of ${choices.map((each) => `'${each}'`).join(", ")}`;
  return { fallback, wanted, accepts: (value) => choices.includes(value as Value), comment: `${comment}: ${wanted}` };
}

function whole(fallback: number, comment: string, least = 1, most?: number): Setting<number> {
  const accepts = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= (most ?? Number.MAX_SAFE_INTEGER);
  return { fallback, wanted: `a whole number from ${least}${most ? ` to ${most}` : " up"}`, accepts, comment };
}

const YEAR_MINUTES = 525_600;

/** Every key of the config file. Reading it and generating it both go by this table. */
const SETTINGS = {
  server: {
    mode: choice("stdio", ["stdio", "http"], "How to serve"),
    host: {
      fallback: "localhost",
      wanted: "a host name or an address",
      accepts: (value) => typeof value === "string" && /^[\w.:%[\]-]+$/.test(value),
      comment: "The address to listen on over HTTP",
    } as Setting<string>,
    port: whole(8080, "The port to listen on over HTTP", 0, 65_535),
  },
  logging: {
    level: choice("info", ["debug", "info", "warn", "error"], "What to log to stderr"),
    format: choice("text", ["text", "json"], "How to write it"),
  },
  planning: {
    max_tasks: whole(DEFAULT_PLAN_LIMITS.maxTasks, "The most tasks in one plan"),
    max_goal_length: whole(DEFAULT_PLAN_LIMITS.maxGoalLength, "The most characters in a goal's title or description"),
    max_task_length: whole(
      DEFAULT_PLAN_LIMITS.maxTaskLength,
      "The most characters in a task's title, description or note",
    ),
    history_enabled: {
      fallback: true,
      wanted: "true or false",
      accepts: (value) => typeof value === "boolean",
      comment: "Whether to offer get_history and undo_change",
    } as Setting<boolean>,
    claim_minutes: {
      fallback: DEFAULT_PLAN_LIMITS.claimMinutes,
      wanted: `a number above 0 and up to ${YEAR_MINUTES}`,
      accepts: (value) => typeof value === "number" && value > 0 && value <= YEAR_MINUTES,
      comment: "How long a claim outlives its holder's last call; fractions work",
    } as Setting<number>,
  },
};

type Table = typeof SETTINGS;
export type Settings = {
  [Section in keyof Table]: {
    [Key in keyof Table[Section]]: Table[Section][Key] extends Setting<infer Value> ? Value : never;
  };
};

const SECTIONS: Readonly<Record<string, Readonly<Record<string, Setting<unknown>>>>> = SETTINGS;

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

function unknownKey(path: string): string {
  const known = Object.entries(SECTIONS).flatMap(([section, keys]) => [
    section,
    ...Object.keys(keys).map((key) => `${section}.${key}`),
  ]);
  return `unknown key ${cutText(path, 100)} (did you mean ${nearest(path, known)}?)`;
}

function problemsIn(document: Record<string, unknown>): string[] {
  return Object.entries(document).flatMap(([section, table]) => {
    const known = Object.hasOwn(SECTIONS, section) ? SECTIONS[section] : undefined;
    if (!known) return [unknownKey(section)];
    if (!isTable(table)) return [`${section} must be a table, written [${section}]`];
    return Object.entries(table).flatMap(([key, value]) => {
      const setting = Object.hasOwn(known, key) ? known[key] : undefined;
      if (!setting) return [unknownKey(`${section}.${key}`)];
      const shown = cutText(typeof value === "number" ? String(value) : JSON.stringify(value), 100);
      return setting.accepts(value) ? [] : [`${section}.${key} must be ${setting.wanted}, not ${shown}`];
    });
  });
}

/** The settings in a config file's text, with the defaults for what it leaves out. */
export async function readSettings(text: string, path: string): Promise<Settings> {
  const refuse = (problem: string): Refusal =>
    new Refusal("bad-config", `${path}: ${problem}`, "Correct the file. --generate-config writes one with every key.");
  const parsing = text ? import("smol-toml").then(({ parse }) => parse(text)) : Promise.resolve({});
  const document: Record<string, unknown> = await parsing.catch((error) => {
    throw refuse(cutText(messageOf(error).trim(), 1_000));
  });
  const problems = problemsIn(document);
  if (problems.length > 0) throw refuse(`${problems.join("; ")}.`);
  const sections = Object.entries(SECTIONS).map(([section, keys]) => {
    const defaults = Object.fromEntries(Object.entries(keys).map(([key, { fallback }]) => [key, fallback]));
    return [section, { ...defaults, ...(document[section] as object | undefined) }];
  });
  return Object.fromEntries(sections);
}

export function defaultConfigText(): string {
  const sections = Object.entries(SECTIONS).map(([section, keys]) => {
    const lines = Object.entries(keys).map(
      ([key, { comment, fallback }]) =>
        `# ${comment}.\n${key} = ${typeof fallback === "string" ? `'${fallback}'` : fallback}\n`,
    );
    return `[${section}]\n${lines.join("")}`;
  });
  return sections.join("\n");
}

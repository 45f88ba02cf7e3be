import type { Change } from "../../evidence/index.js";
import { cutText, type Files } from "../../kernel/index.js";
import {
  fileNamed,
  inFolder,
  isDocPath,
  isExamplePath,
  isLockfile,
  isSourcePath,
  isTestPath,
  withExtension,
} from "../../project/paths/index.js";
import { isCosmetic } from "./comments.js";
import { dependenciesIn } from "./dependencies.js";
import { publicApiFlag } from "./public-api.js";
import { authOrConfigFlag } from "./settings.js";

export const PLAIN_CATEGORIES = ["code", "docs", "tests", "other"] as const;
export const FLAGGED_CATEGORIES = [
  "dependency-change",
  "database-migration",
  "auth-or-config",
  "public-api-change",
  "file-deletion",
] as const;
export type PlainCategory = (typeof PLAIN_CATEGORIES)[number];
export type FlaggedCategory = (typeof FLAGGED_CATEGORIES)[number];
export type Category = PlainCategory | FlaggedCategory;

const PAGE = withExtension(["html", "htm"]);

const MIGRATION_FOLDER = inFolder(
  ["migration", "migrations", "db/migrate", "alembic/versions", "db/changelog", "drizzle"],
  "i",
);
const MIGRATION_DATA = withExtension(["xml", "yml", "yaml"], "i");
const SCHEMA_FILE = fileNamed(
  ["*.prisma", "schema.sql", "schema.rb", "structure.sql", "db/schema.js", "db/schema.ts"],
  "i",
);
const FLYWAY_FILE = /(^|\/)V\d[^/]*__[^/]*\.sql$/i;
const SCHEMA_STATEMENT = /\b(create|alter|drop) (table|index)\b/i;

/** A changed file's two texts. A what-if has none, and is judged by its path. */
export type Texts = { before: string; after: string } | undefined;
/** A category that needs approval, and what in the file calls for it. */
export interface Flag {
  category: FlaggedCategory;
  detail: string;
}

const isCode = (path: string): boolean => isSourcePath(path) || PAGE.test(path);

const listed = (items: readonly string[]): string => cutText(items.join(", "), 240);
const missingFrom = (items: readonly string[], others: readonly string[]): string[] =>
  items.filter((item) => !others.includes(item));

function dependencyFlag(path: string, texts: Texts): string | undefined {
  if (isLockfile(path)) return "a lock file";
  const [before, after = []] = [texts?.before, texts?.after].map((text) => dependenciesIn(path, text ?? ""));
  if (!before) return undefined;
  if (!texts) return "a manifest";
  return listed([
    ...missingFrom(after, before).map((item) => `adds ${item}`),
    ...missingFrom(before, after).map((item) => `drops ${item}`),
  ]);
}

function isMigration(path: string, texts: Texts): boolean {
  if (SCHEMA_FILE.test(path) || FLYWAY_FILE.test(path)) return true;
  if (MIGRATION_FOLDER.test(path)) return isSourcePath(path) || MIGRATION_DATA.test(path);
  return path.endsWith(".sql") && SCHEMA_STATEMENT.test(texts?.after ?? "");
}

export function plainCategory(path: string): PlainCategory {
  if (isTestPath(path)) return "tests";
  if (isDocPath(path)) return "docs";
  return isCode(path) ? "code" : "other";
}

async function riskDetails(files: Files, path: string, texts: Texts): Promise<[FlaggedCategory, string | undefined][]> {
  // What an example depends on is installed all the same.
  const dependencies: [FlaggedCategory, string | undefined] = ["dependency-change", dependencyFlag(path, texts)];
  if (isExamplePath(path)) return [dependencies];
  return [
    dependencies,
    ["database-migration", isMigration(path, texts) ? "a database schema or migration" : undefined],
    ["auth-or-config", await authOrConfigFlag(path, texts)],
    ["public-api-change", await publicApiFlag(files, path, texts)],
  ];
}

/** Why a change needs a person's approval; empty when it does not. Tests, docs and comments about auth are not auth. */
export async function flagsOf(files: Files, change: Change, read: () => Promise<Texts>): Promise<Flag[]> {
  const { path, status, renamedTo } = change;
  const deletion: Flag[] =
    status === "deleted" && !renamedTo ? [{ category: "file-deletion", detail: "the file is deleted" }] : [];
  if (isTestPath(path) || isDocPath(path)) return deletion;
  const texts = await read();
  const details = await riskDetails(files, path, texts);
  const flags = details.flatMap(([category, detail]): Flag[] => (detail ? [{ category, detail }] : []));
  return flags.length > 0 && (await isCosmetic(path, texts)) ? [] : [...flags, ...deletion];
}

import { type Change, isLockfile, isSecretPath } from "../../evidence/index.js";
import { cutText, type Files } from "../../kernel/index.js";
import { isDocPath, isTestPath } from "../../project/index.js";
import { wordsOf } from "../../project/internal.js";
import { dependenciesIn, packageEntryPoints } from "./dependencies.js";
import { API_FOLDER, brokenExports, CONTRACT_FILE, ENTRY_FILE, routesIn } from "./public-api.js";

export const PLAIN_CATEGORIES = ["code", "docs", "tests", "other"] as const;
export const FLAGGED_CATEGORIES = [
  "dependency-change",
  "database-migration",
  "auth-or-config",
  "public-api-change",
  "file-deletion",
] as const;
export type Category = (typeof PLAIN_CATEGORIES)[number] | (typeof FLAGGED_CATEGORIES)[number];

const CODE =
  /\.([cm]?[jt]sx?|py|go|rs|java|kts?|scala|cs|fs|rb|php|swift|dart|exs?|[ch](pp)?|cc|sh|sql|vue|svelte|astro|html?|s?css|less|lua)$/;
const ASSET = /\.(s?css|less|svg|png|jpe?g|gif|webp|ico)$/;
const MIGRATION =
  /(^|\/)(migrations?|db\/migrate|alembic\/versions|db\/changelog|drizzle)\/.*\.(sql|py|rb|[cm]?[jt]s|go|cs|php|xml|ya?ml|exs)$|\.prisma$|(^|\/)(schema\.(sql|rb)|structure\.sql|db\/schema\.[jt]s|V\d[^/]*__[^/]*\.sql)$/i;
const SCHEMA_STATEMENT = /\b(create|alter|drop) (table|index)\b/i;
const AUTH_WORD =
  /^(o?auth[nz02]?|authenticat\w+|authori[sz]\w+|nextauth|login|logout|signin|jwt|rbac|acl|sso|saml|oidc|csrf|cors|passwords?|credentials?|permissions?|security)$/;
/** These are auth only when what is in the file says so. */
const MAYBE_AUTH_WORD = /^(sessions?|middlewares?|tokens?|guards?|roles?)$/;
const AUTH_CONTENT = /\b(auth(?!or)|authori[sz]|jwt|bearer|cookie|log_?in|password)/i;
const CONFIG =
  /(^|\/)(config|configuration|settings|appsettings|application)(\.\w+)?\.(json|ya?ml|toml|ini|properties|py|[cm]?[jt]s|rb|php|go|rs)$|\.(config|conf)(\.\w+)?$|(^|\/)([jt]sconfig[^/]*\.json|\.[\w-]+rc(\.\w+)?|Dockerfile[^/]*|(docker-)?compose[^/]*\.ya?ml|\.gitlab-ci\.yml|Jenkinsfile|CODEOWNERS|(vercel|turbo|biome)\.json|(netlify|fly|wrangler)\.toml)$|^(src\/)?config\/|(^|\/)(\.github\/workflows|\.circleci|\.husky)\/|\.tf(vars)?$/;

/** A changed file's two texts. A what-if has none, and is judged by its path. */
export type Texts = { before: string; after: string } | undefined;
/** A category that needs approval, and what in the file calls for it. */
export type Flag = readonly [category: Category, detail: string];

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

function authOrConfigFlag(path: string, texts: Texts): string | undefined {
  if (ASSET.test(path)) return undefined;
  if (isSecretPath(path) || CONFIG.test(path)) return "configuration";
  const words = wordsOf(path.replace(/sign[-_]in/i, "signin"));
  const byContent =
    words.some((word) => MAYBE_AUTH_WORD.test(word)) && AUTH_CONTENT.test(`${texts?.before} ${texts?.after}`);
  return byContent || words.some((word) => AUTH_WORD.test(word)) ? "authentication or access control" : undefined;
}

/** Whether the package's entry point is this file, or passes its names on. */
async function reachesEntry(files: Files, path: string, names: readonly string[]): Promise<boolean> {
  const [, folder = "", module = ""] = path.match(/^(.*\/)?([^/]+)\.\w+$/) ?? [];
  const textOf = (file: string): Promise<string> => files.readText(file).catch(() => "");
  if (packageEntryPoints(await textOf("package.json")).some((entry) => entry.includes(path))) return true;
  const entries = (await files.list(folder || "."))
    .map(({ name }) => folder + name)
    .filter((file) => ENTRY_FILE.test(file));
  const lines = (await Promise.all(entries.map(textOf))).flatMap(
    (text) => text.match(/^(export [^;\n]*from|from \.|pub (use|mod)).*/gm) ?? [],
  );
  return lines.some(
    (line) =>
      line.split(/[^\w-]+/).includes(module) && (/\*|^pub mod/.test(line) || names.some((name) => line.includes(name))),
  );
}

async function publicApiFlag(files: Files, path: string, texts: Texts): Promise<string | undefined> {
  if (CONTRACT_FILE.test(path)) return "an API contract";
  if (!texts) return API_FOLDER.test(path) && CODE.test(path) ? "API code" : undefined;
  if (/(^|\/)package\.json$/.test(path)) {
    const gone = missingFrom(packageEntryPoints(texts.before), packageEntryPoints(texts.after));
    return gone.length > 0 ? `changes ${listed(gone)}` : undefined;
  }
  if (!CODE.test(path)) return undefined;
  const names = brokenExports(texts.before, texts.after);
  const isPublic =
    names.length > 0 && (ENTRY_FILE.test(path) || API_FOLDER.test(path) || (await reachesEntry(files, path, names)));
  const [served, serves] = [routesIn(texts.before), routesIn(texts.after)];
  const broken = [...(isPublic ? names : []), ...missingFrom(served, serves)];
  const opened = missingFrom(serves, served);
  return [broken.length > 0 && `removes or changes ${listed(broken)}`, opened.length > 0 && `adds ${listed(opened)}`]
    .filter(Boolean)
    .join("; ");
}

export function plainCategory(path: string): Category {
  if (isTestPath(path)) return "tests";
  if (isDocPath(path)) return "docs";
  return CODE.test(path) ? "code" : "other";
}

/** Why a change needs a person's approval; empty when it does not. Tests and docs about auth are not auth. */
export async function flagsOf(files: Files, change: Change, read: () => Promise<Texts>): Promise<Flag[]> {
  const { path, status, renamedTo } = change;
  const deletion: Flag[] = status === "deleted" && !renamedTo ? [["file-deletion", "the file is deleted"]] : [];
  if (isTestPath(path) || isDocPath(path)) return deletion;
  const texts = await read();
  const isMigration = MIGRATION.test(path) || (path.endsWith(".sql") && SCHEMA_STATEMENT.test(texts?.after ?? ""));
  const details: [Category, string | undefined][] = [
    ["dependency-change", dependencyFlag(path, texts)],
    ["database-migration", isMigration ? "a database schema or migration" : undefined],
    ["auth-or-config", authOrConfigFlag(path, texts)],
    ["public-api-change", await publicApiFlag(files, path, texts)],
  ];
  return [...details.flatMap(([category, detail]): Flag[] => (detail ? [[category, detail]] : [])), ...deletion];
}

// Whether a change is to configuration or to access control. The name of a file is a lead, and its content decides.
import { fileNamed, inFolder, isSecretPath, withExtension } from "../../project/paths/index.js";
import { wordsOf } from "../../project/request/terms.js";
import { functionsIn, parse } from "../../syntax/index.js";
import type { Texts } from "./categories.js";

const ASSET = withExtension(["css", "scss", "less", "svg", "png", "jpg", "jpeg", "gif", "webp", "ico"]);

const AUTH_WORDS = new Set([
  ...["nextauth", "login", "logout", "signin", "jwt", "sso", "saml", "oidc"],
  ...["rbac", "acl", "permission", "permissions", "security", "csrf", "cors"],
  ...["password", "passwords", "credential", "credentials"],
]);
const AUTH_STEM = /^(o?auth[nz02]?|authenticat\w+|authori[sz]\w+)$/;
/** These are auth only when what is in the file says so. */
const MAYBE_AUTH_WORD = /^(sessions?|middlewares?|tokens?|guards?|roles?)$/;
const AUTH_CONTENT = /\b(auth(?!or)|authori[sz]|jwt|bearer|cookie|log_?in|password)/i;

const DATA = withExtension(["json", "yml", "yaml", "toml", "ini", "properties"]);
const SCRIPT = withExtension(["py", "js", "cjs", "mjs", "ts", "cts", "mts", "rb", "php", "go", "rs"]);
const SETTINGS_NAME = /(^|\/)(config|configuration|settings)(\.\w+)?\.\w+$|^src\/config\//;
const FRAMEWORK_SETTINGS = fileNamed(["application.*", "application-*", "appsettings.*"]);
const TOOL_SETTINGS = [
  /\.(config|conf)(\.\w+)?$/,
  /(^|\/)\.[\w-]+rc(\.\w+)?$/,
  /^config\//,
  inFolder([".github/workflows", ".circleci", ".husky"]),
  fileNamed([
    ...["tsconfig*.json", "jsconfig*.json", "vercel.json", "turbo.json", "biome.json"],
    ...["Dockerfile*", "compose*.yml", "compose*.yaml", "docker-compose*.yml", "docker-compose*.yaml"],
    ...[".gitlab-ci.yml", "Jenkinsfile", "CODEOWNERS"],
    ...["netlify.toml", "fly.toml", "wrangler.toml", "*.tf"],
  ]),
];

/** A `config.py` that is mostly functions reads settings, and holds none. */
async function isMostlyFunctions(path: string, text: string): Promise<boolean> {
  const source = await parse(path, text);
  const functions = source ? functionsIn(source) : [];
  const inFunctions = new Set<number>();
  for (const { line, endLine } of functions) for (let at = line; at <= endLine; at++) inFunctions.add(at);
  return functions.length > 1 && inFunctions.size > text.split("\n").length / 2;
}

async function isConfig(path: string, texts: Texts): Promise<boolean> {
  if (isSecretPath(path) || TOOL_SETTINGS.some((sign) => sign.test(path))) return true;
  if (DATA.test(path)) return SETTINGS_NAME.test(path) || FRAMEWORK_SETTINGS.test(path);
  if (!SCRIPT.test(path) || !SETTINGS_NAME.test(path)) return false;
  return !texts || !(await isMostlyFunctions(path, texts.before || texts.after));
}

function isAuth(path: string, texts: Texts): boolean {
  const words = wordsOf(path.replace(/sign[-_]in/i, "signin"));
  if (words.some((word) => AUTH_WORDS.has(word) || AUTH_STEM.test(word))) return true;
  return words.some((word) => MAYBE_AUTH_WORD.test(word)) && AUTH_CONTENT.test(`${texts?.before} ${texts?.after}`);
}

export async function authOrConfigFlag(path: string, texts: Texts): Promise<string | undefined> {
  if (ASSET.test(path)) return undefined;
  if (await isConfig(path, texts)) return "configuration";
  return isAuth(path, texts) ? "authentication or access control" : undefined;
}

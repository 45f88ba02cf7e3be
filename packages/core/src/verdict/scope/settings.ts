// Whether a change is to configuration or to access control. The name of a file is a lead, and its content decides.
import { fileNamed, inFolder, isSecretPath, withExtension } from "../../project/paths/index.js";
import { wordsOf } from "../../project/request/terms.js";
import { allCode, type Code, functionsIn, importsIn, parse, type SourceFile, signatureOf } from "../../syntax/index.js";
import type { Texts } from "./categories.js";

const ASSET = withExtension(["css", "scss", "less", "svg", "png", "jpg", "jpeg", "gif", "webp", "ico"]);

const AUTH_WORDS = new Set([
  ...["nextauth", "login", "logout", "signin", "jwt", "sso", "saml", "oidc"],
  ...["rbac", "acl", "permission", "permissions", "security", "csrf", "cors"],
  ...["password", "passwords", "credential", "credentials"],
]);
const AUTH_STEM = /^(o?auth[nz02]?|authenticat\w+|authori[sz]\w+)$/;
/** These are auth only when the code that changed says so. */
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
function isMostlyFunctions(source: SourceFile): boolean {
  const functions = functionsIn(source);
  const inFunctions = new Set<number>();
  for (const { line, endLine } of functions) for (let at = line; at <= endLine; at++) inFunctions.add(at);
  return functions.length > 1 && inFunctions.size > source.text.split("\n").length / 2;
}

/** All that a file says outside its functions and imports, and the entries with a plain value inside them. */
function settingsIn(source: SourceFile): string {
  const importLines = new Set(importsIn(source).map(({ line }) => line));
  const functions = new Set(functionsIn(source).map(({ code }) => code));
  const isEntry = ({ kind, parts }: Code): boolean => kind === "pair" && parts[1]?.kind === "literal";
  const settingsOf = (code: Code): string[] => {
    if (functions.has(code)) return allCode(code).filter(isEntry).map(signatureOf);
    if (code.kind === "assign" && functions.has(code.parts[1] ?? code)) return code.parts.slice(1).flatMap(settingsOf);
    return [...(code.kind === "other" ? [] : [code.name]), ...code.parts.flatMap(settingsOf)];
  };
  const statements = source.code.parts.filter(({ node }) => !importLines.has(node.line));
  return statements.flatMap(settingsOf).filter(Boolean).join(" ");
}

async function changesSettings(path: string, texts: NonNullable<Texts>): Promise<boolean> {
  const [before, after] = [await parse(path, texts.before), await parse(path, texts.after)];
  if (!before || !after) return true;
  return !isMostlyFunctions(texts.before ? before : after) && settingsIn(before) !== settingsIn(after);
}

async function isConfig(path: string, texts: Texts): Promise<boolean> {
  if (isSecretPath(path) || TOOL_SETTINGS.some((sign) => sign.test(path))) return true;
  if (DATA.test(path)) return SETTINGS_NAME.test(path) || FRAMEWORK_SETTINGS.test(path);
  return SCRIPT.test(path) && SETTINGS_NAME.test(path) && (!texts || changesSettings(path, texts));
}

/** The lines that differ, each with the function that holds it. The whole texts where they cannot be parsed. */
async function changedCode(path: string, { before, after }: NonNullable<Texts>): Promise<string> {
  const changedIn = async (text: string, other: string): Promise<string[]> => {
    const source = await parse(path, text);
    if (!source) return [text];
    const kept = new Set(other.split("\n"));
    const functions = functionsIn(source);
    const lines = text.split("\n").flatMap((line, at) => (line.trim() && !kept.has(line) ? at + 1 : []));
    const holders = new Set(lines.map((at) => functions.find(({ line, endLine }) => line <= at && at <= endLine)));
    // What stands outside the functions can bear on any of them.
    return [...holders].map((holder) => holder?.code.node.text ?? text);
  };
  const changed = [...(await changedIn(before, after)), ...(await changedIn(after, before))];
  // Lines that only moved, or were repeated, leave no trace above.
  return changed.length > 0 ? changed.join("\n") : before;
}

async function isAuth(path: string, texts: Texts): Promise<boolean> {
  const words = wordsOf(path.replace(/sign[-_]in/i, "signin"));
  if (words.some((word) => AUTH_WORDS.has(word) || AUTH_STEM.test(word))) return true;
  if (!texts || !words.some((word) => MAYBE_AUTH_WORD.test(word))) return false;
  return AUTH_CONTENT.test(await changedCode(path, texts));
}

export async function authOrConfigFlag(path: string, texts: Texts): Promise<string | undefined> {
  if (ASSET.test(path)) return undefined;
  if (await isConfig(path, texts)) return "configuration";
  return (await isAuth(path, texts)) ? "authentication or access control" : undefined;
}

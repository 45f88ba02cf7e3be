import { sha256 } from "../../kernel/index.js";
import type { Folder } from "../folder.js";
import { readPackage, workspaceMembers } from "../package-json.js";
import { isTestPath } from "../paths/index.js";
import { readMakefile, rulesBehind } from "./make.js";
import { composerScripts } from "./php.js";
import { scriptsCalledBy } from "./scripts.js";

const FANS_OUT = /--workspaces?\b|\s-(ws|w|r|F)\b|--recursive|--filter|\b(turbo|lerna|nx|workspaces?)\b/;
const OTHER_FOLDER = /(?:\bcd|--prefix|--cwd|--dir|\s-C)[ =]+["']?([\w./@-]+)["']?/g;
const MAKE_CALL = /(?:^|[\s;&|])make\b([^&|;\n]*)/g;
const INTERPRETERS = ["node", "tsx", "ts-node", "bun", "python3?", "ruby", "php", "(?:ba|z)?sh", "pwsh"];
const AFTER_INTERPRETER = `(?:^|[\\s;&|@])(?:${INTERPRETERS.join("|")}) +(?:--(?!check|test)\\S+ +)*`;
const AS_PROGRAM = /(?:^|[;&|\t:])\s*@?(?=\.?\w*\/)/.source;
const HELPER_FILE = new RegExp(`(?:${AFTER_INTERPRETER}|${AS_PROGRAM})([\\w.][\\w./-]*)`, "gm");
const COMPOSER_CALL = /(?:\bcomposer (?:run(?:-script)? )?|(?:^|\s)@)([\w:-]+)/g;
// Settings that replace the shell of every script, or load code into it.
const NPMRC_SETTING = /^\s*(script-shell|shell-emulator|ignore-scripts|node-options)\s*=.*/gm;

/** A test or a source file that a command runs directly is the work itself, and is expected to change. */
function isHelper(path: string): boolean {
  if (/\.(sh|bash|ps1)$|^(scripts?|tools|bin|ci)\/|(^|\/)(run|runner|run[-_]?tests?)\.\w+$/.test(path)) return true;
  const isInstalled = /^(dist|build|node_modules|vendor|\.?venv)\//.test(path);
  const isWork = isTestPath(path) || /^(src|lib|app)\/|^(index|main|app|cli|server)\./.test(path);
  return !isInstalled && !isWork && /\.\w+$|w$/.test(path);
}

async function collect(line: string, folder: Folder, lines: Set<string>): Promise<void> {
  const follow = async (where: Folder, entry: string, text: string): Promise<void> => {
    if (lines.has(entry)) return;
    lines.add(entry);
    await collect(text, where, lines);
  };

  const manifest = await readPackage(folder);
  const others = await Promise.all([...line.matchAll(OTHER_FOLDER)].map(([, path = "."]) => folder.open(path)));
  const members = FANS_OUT.test(line) ? await workspaceMembers(manifest) : [];
  for (const { folder: where, scripts } of [manifest, ...members, ...(await Promise.all(others.map(readPackage)))]) {
    for (const name of scriptsCalledBy(line, scripts)) {
      const script = (scripts[name] ?? "").trim();
      await follow(where, `${where.pathOf("package.json")} ${name}: ${script}`, script);
    }
  }
  for (const [, words = ""] of line.matchAll(MAKE_CALL)) {
    for (const where of [folder, ...others]) {
      const makefile = await readMakefile(where);
      if (!makefile) continue;
      for (const rule of rulesBehind(makefile, words.trim().split(/\s+/))) {
        await follow(where, `${where.pathOf(makefile.name)} ${rule}`, rule);
      }
    }
  }
  for (const [, name = ""] of line.matchAll(COMPOSER_CALL)) {
    const script = (await composerScripts(folder)).get(name);
    if (script) await follow(folder, `${folder.pathOf("composer.json")} ${name}: ${script}`, script);
  }
  for (const [, named = ""] of line.matchAll(HELPER_FILE)) {
    const path = named.replace(/^\.\//, "");
    const text = isHelper(path) ? await folder.read(path) : "";
    if (text) lines.add(`${folder.pathOf(path)} sha256:${sha256(text.replace(/\s+/g, "")).slice(0, 16)}`);
  }
}

/** What a command stands for, a line each: itself, the scripts and make rules that it reaches, and helper files. */
export async function definitionOf(command: string, folder: Folder): Promise<string> {
  const lines = new Set([command]);
  await collect(command, folder, lines);
  if (/\b(npm|pnpm|yarn|bun)\b/.test(command)) {
    for (const setting of (await folder.read(".npmrc")).match(NPMRC_SETTING) ?? [])
      lines.add(`.npmrc ${setting.trim()}`);
  }
  return [...lines].join("\n");
}

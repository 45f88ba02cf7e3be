// Plain JavaScript with no dependencies: it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { delimiter, join } from "node:path";
import { checkout, PUBLISHED } from "./manifests.js";
import { linkPlugins } from "./plugins.js";

const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
// During `npm install --global` these would send the workspace's own install to the global folder.
const OUTER_INSTALL = /^npm_config_(global|location|prefix|omit)$/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_INSTALL.test(name))),
  [pathName]: `${join(checkout, "node_modules", ".bin")}${delimiter}${process.env[pathName]}`,
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
};

/** Runs an installed program in the checkout. On Windows these are .cmd files, which only a shell starts. */
export function runProgram(program, args, options = {}) {
  const shell = process.platform === "win32";
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  return spawnSync(program, words, { cwd: checkout, env, shell, stdio: "inherit", ...options });
}

/** Keeps a step's output back unless it fails, so that stdout holds only what was asked for. */
function step(title, program, args, options = {}) {
  const { status, error, stdout, stderr } = runProgram(program, args, { stdio: "pipe", encoding: "utf8", ...options });
  if (status === 0) return;
  console.error(`${stdout ?? ""}${stderr ?? ""}\n${title} failed${error ? `: ${error.message}` : "."}`);
  process.exit(status ?? 1);
}

/** Does `work` unless the stamp says that it was done for this same `state`. */
function once(stamp, state, work) {
  const digest = createHash("sha256").update(state).digest("hex");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === digest) return;
  work();
  fs.writeFileSync(stamp, digest);
}

/** Installs with the pinned pnpm. */
export function install() {
  once(join(checkout, "node_modules", ".installed"), fs.readFileSync(join(checkout, "pnpm-lock.yaml")), () => {
    const { packageManager } = JSON.parse(fs.readFileSync(join(checkout, "package.json"), "utf8"));
    console.error("Installing dependencies…");
    // An outer NODE_ENV=production must not leave out the build tools, and `prepare` would come back here.
    const flags = ["--frozen-lockfile", "--prod=false", "--ignore-scripts", "--config.confirmModulesPurge=false"];
    step("Installing", "npx", ["-y", packageManager, "install", ...flags]);
    step("Packing the grammars", "node", ["packages/core/grammars/pack.js"]);
  });
}

function sourceStates(path) {
  const stats = fs.statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  const names = fs
    .readdirSync(path)
    .filter((name) => !/^(\.|(node_modules|dist|test)$)|\.br$|-NOTICES\.txt$/.test(name));
  return names.flatMap((name) => sourceStates(join(path, name)));
}

/** Builds what has changed. Turbo rewrites its outputs even from its cache, which would disturb running servers. */
export function build() {
  const stamp = join(checkout, "node_modules", ".built");
  const inputs = ["packages", "servers", "tsconfig.json", "pnpm-lock.yaml"].map((name) => join(checkout, name));
  if (!PUBLISHED.every((folder) => fs.existsSync(join(checkout, folder, "dist")))) fs.rmSync(stamp, { force: true });
  once(stamp, inputs.flatMap(sourceStates).join("\n"), () => {
    console.error("Building…");
    step("Building", "turbo", ["run", "build", "--output-logs=errors-only"]);
  });
  linkPlugins();
}

/** Installs a folder's own package.json, for programs that only some tests or benchmarks need. */
export function installAside(folder) {
  const cwd = join(checkout, folder);
  once(join(cwd, "node_modules", ".installed"), fs.readFileSync(join(cwd, "package.json")), () => {
    console.error(`Installing ${folder}…`);
    step(`Installing ${folder}`, "npm", ["install", "--no-package-lock", "--no-audit", "--no-fund"], { cwd });
  });
}

// Plain JavaScript with no dependencies: it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout = fileURLToPath(new URL("..", import.meta.url));

const INSTALLED = join(checkout, "node_modules", ".plumbline-installed");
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

/** Installs with the pinned pnpm, unless this lockfile is installed already. */
export function install() {
  const lockfile = createHash("sha256")
    .update(fs.readFileSync(join(checkout, "pnpm-lock.yaml")))
    .digest("hex");
  if (fs.existsSync(INSTALLED) && fs.readFileSync(INSTALLED, "utf8") === lockfile) return;
  const { packageManager } = JSON.parse(fs.readFileSync(join(checkout, "package.json"), "utf8"));
  console.error("Installing dependencies…");
  // An outer NODE_ENV=production must not leave out the build tools, and `prepare` would come back here.
  const args = [
    "-y",
    packageManager,
    "install",
    "--frozen-lockfile",
    "--prod=false",
    "--ignore-scripts",
    "--config.confirmModulesPurge=false",
  ];
  step("Installing", "npx", args);
  fs.writeFileSync(INSTALLED, lockfile);
}

/** Builds what has changed. */
export function build() {
  if (!fs.existsSync(join(checkout, "packages", "core", "dist"))) console.error("Building…");
  step("Building", "turbo", ["run", "build", "--output-logs=errors-only"]);
}

/** Installs a folder's own package.json, for programs that only some tests or benchmarks need. */
export function installAside(folder) {
  const cwd = join(checkout, folder);
  const stamp = join(cwd, "node_modules", ".plumbline-installed");
  const manifest = fs.readFileSync(join(cwd, "package.json"), "utf8");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === manifest) return;
  console.error(`Installing ${folder}…`);
  step(`Installing ${folder}`, "npm", ["install", "--no-package-lock", "--no-audit", "--no-fund"], { cwd });
  fs.writeFileSync(stamp, manifest);
}

import fs from "node:fs";
import { join } from "node:path";
import { checkout, runCli, tempFolder, writeFiles } from "@plumbline/server-kit/testing";
import { describeInstall } from "../src/install.js";
import { runCommand } from "../src/program.js";

const inProcess = { run: (io) => runCommand(io, describeInstall(join(checkout, "packages", "cli"))) };

/** A user with a home folder and a project of their own. Paths that start with `~/` are in the home folder. */
export function machine(files = {}, cwd = tempFolder()) {
  const home = tempFolder();
  const unset = [
    "APPDATA",
    "XDG_CONFIG_HOME",
    "CODEX_HOME",
    "COPILOT_HOME",
    "COPILOT_CLI",
    "GEMINI_CLI_HOME",
    "CLINE_DATA_DIR",
  ];
  const env = { HOME: home, USERPROFILE: home, ...Object.fromEntries(unset.map((name) => [name, ""])) };
  const path = (name) => (name.startsWith("~/") ? join(home, name.slice(2)) : join(cwd, name));
  for (const [name, content] of Object.entries(files)) {
    writeFiles(name.startsWith("~/") ? home : cwd, { [name.replace(/^~\//, "")]: content });
  }
  return {
    cwd,
    env,
    path,
    read: (name) => fs.readFileSync(path(name), "utf8"),
    json: (name) => JSON.parse(fs.readFileSync(path(name), "utf8")),
    plumbline: (line, options = {}) => runCli(options.target ?? inProcess, line.split(" "), { cwd, env, ...options }),
  };
}

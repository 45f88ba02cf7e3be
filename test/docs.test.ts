import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { binaryPath, checkout, git, sampleRepo, tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { SERVERS } from "../scripts/manifests.js";

// A page's blocks run in order, in one copy of the sample project. `<!-- not run: why -->` above a block exempts it.
const BLOCK = /^(<!-- not run: .+ -->\n+)?( *)(`{3,})(\w*).*\n([\s\S]*?)^\2\3$/gm;

const pages = git(checkout, "ls-files", "--cached", "--others", "--exclude-standard", "*.md")
  .split("\n")
  .filter((path) => !/\/(test|core\/skills)\/|^\.changeset|CHANGELOG/.test(path) && fs.existsSync(join(checkout, path)))
  .map((path) => [path, fs.readFileSync(join(checkout, path), "utf8")]);

function installedCommands() {
  const folder = tempFolder();
  for (const [name, target] of [["plumbline", "cli"], ...SERVERS.map((server) => [`plumbline-${server}`, server])]) {
    fs.writeFileSync(join(folder, name), `#!/bin/sh\nexec "${process.execPath}" "${binaryPath(target)}" "$@"\n`, {
      mode: 0o755,
    });
  }
  return folder;
}

function reader() {
  const [cwd, home] = [sampleRepo(), tempFolder()];
  const path = `${installedCommands()}${delimiter}${process.env.PATH}`;
  const env = {
    ...process.env,
    PATH: path,
    HOME: home,
    PLUMBLINE_HOME: join(home, ".plumbline"),
    XDG_CONFIG_HOME: "",
    CODEX_HOME: "",
    PLUMBLINE_EXPERIMENTS: "on",
  };
  const run = (program, ...args) => spawnSync(program, args, { cwd, env, encoding: "utf8", input: "" });
  const expectSuccess = (code, { status, stdout, stderr }) => expect(status, `${code}\n${stdout}${stderr}`).toBe(0);
  const modules = tempFolder();
  fs.symlinkSync(join(checkout, "servers", "poml", "node_modules"), join(modules, "node_modules"));

  return {
    sh: (code) => expectSuccess(code, run("bash", "-ec", code)),
    console(code) {
      for (const step of code.split(/^\$ /m).slice(1)) {
        const [, command, shown] = /^((?:.*\\\n)*.*)\n([\s\S]*)$/.exec(step);
        const pieces = shown.split(/…|\n/).map((piece) => piece.trim().replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
        const { stdout, status } = run("bash", "-c", `exec 2>&1\n${command}`);
        expect(stdout, command).toMatch(new RegExp(pieces.filter(Boolean).join("[^]*?")));
        if (!shown.trim()) expect(status, `${command}\n${stdout}`).toBe(0);
      }
    },
    js(code) {
      fs.writeFileSync(join(modules, "snippet.mjs"), code);
      expectSuccess(code, run(process.execPath, join(modules, "snippet.mjs")));
    },
    json: (code) => expect(() => JSON.parse(code), code).not.toThrow(),
    toml: async (code) => (await import("../packages/cli/src/setup/toml.js")).toml.parse(code),
  };
}

const anchorsOf = (text) =>
  [...text.replace(BLOCK, "").matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w\- ]/g, "")
      .replaceAll(" ", "-"),
  );

describe.each(pages)("%s", (path, text) => {
  const blocks = [...text.matchAll(BLOCK)].filter(
    ([, exempt, , , language]) => !exempt && /^(sh|console|js|json|toml)$/.test(language),
  );

  // The commands are for a POSIX shell.
  if (blocks.length > 0)
    test.skipIf(process.platform === "win32")("has commands and snippets that work", async () => {
      const runners = reader();
      for (const [, , indent, , language, code] of blocks)
        await runners[language](code.replace(new RegExp(`^${indent}`, "gm"), ""));
    });

  test("links only to what exists", () => {
    const links = [
      ...text
        .replace(BLOCK, "")
        .replace(/`[^`\n]*`/g, "")
        .matchAll(/(?<!\\)\[[^\]]*\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g),
    ];
    const broken = links.filter(([, file, anchor]) => {
      const target = file ? join(checkout, dirname(path), file) : join(checkout, path);
      return !fs.existsSync(target) || (anchor && !anchorsOf(fs.readFileSync(target, "utf8")).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

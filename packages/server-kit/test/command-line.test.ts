import { runCli, tempFolder, tempRepo } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { notes } from "./notes.js";

const echoed = async (argv, options) => JSON.parse((await runCli(notes, ["echo", ...argv], options)).stdout).args;

test.each([
  [["--user_text", "a b", "--count=4"], { user_text: "a b", count: 4 }],
  [["--user-text", "- a list item"], { user_text: "- a list item" }],
  [["--user_text", "--not-a-flag"], { user_text: "--not-a-flag" }],
  [["--user_text=--force\nline=2"], { user_text: "--force\nline=2" }],
  [["--force", "--tags", "a", "--tags", "b"], { force: true, tags: ["a", "b"] }],
  [["--force", "false", "--tags", '["a","b"]'], { force: false, tags: ["a", "b"] }],
  [["--no-force", "--log-level", "error"], { force: false }],
  [["--mode", "in-progress"], { mode: "in_progress" }],
  [["--items", '{"title":"a"}', "--items", '{"title":"b"}'], { items: [{ title: "a" }, { title: "b" }] }],
  [["--json", '{"count":1,"force":true}', "--count", "2"], { count: 2, force: true }],
])("reads %j", async (argv, expected) => {
  expect(await echoed(argv)).toMatchObject(expected);
});

test("--json reads stdin, and a file as Windows saves it", async () => {
  const cwd = tempFolder({ "my args.json": Buffer.from('\uFEFF{"user_text":"ü"}\r\n', "utf16le") });
  expect(await echoed(["--json", "@my args.json"], { cwd })).toMatchObject({ user_text: "ü" });
  expect(await echoed(["--json", "-"], { stdin: '{"count":5}' })).toMatchObject({ count: 5 });
  const huge = await runCli(notes, ["echo", "--json", "-"], { stdin: " ".repeat(9 * 2 ** 20) });
  expect(huge.stderr).toContain("request-too-large");
});

test.each([
  [["--verison"], "Did you mean --version?"],
  [["echo", "--cuont", "1"], "Did you mean --count?"],
  [["ecko"], "Did you mean echo?"],
  [["--tools", "ecko"], "Did you mean echo?"],
  [["echo", "--count"], "--count needs a value"],
  [["echo", "--user_text", "--force"], "--user_text needs a value"],
  [["echo", "--count", "1", "--count", "2"], "takes one value"],
  [["echo", "stray"], "belongs to no flag"],
  [["echo", "--json", "{"], "--json cannot be read"],
  [["echo", "--json", "@absent.json"], "absent.json"],
  [["echo", "--json", "[]"], "does not hold an object"],
  [["--log-level", "loud"], "one of debug, info, warn, error"],
  [["--read-only=perhaps"], "true or false"],
  [["--port", "99999"], "a port from 0 to 65535"],
  [["--root", ""], "--root cannot be"],
  [["--root", "absent"], "is not a folder"],
  [["--read-only", "prune"], "read-only"],
  [["misbehave", "--how", "refuse"], "Error (not-today): It is closed.\nFix: Come back."],
])("%j exits with 1 and says why", async (argv, words) => {
  expect(await runCli(notes, argv)).toEqual({ exitCode: 1, stdout: "", stderr: expect.stringContaining(words) });
});

test("a tool can take bare words, format its result and fail", async () => {
  expect(await runCli(notes, ["lint", "a"])).toMatchObject({ exitCode: 0, stdout: "1 paths\n" });
  expect(await runCli(notes, ["lint", "a", "--", "--b"])).toMatchObject({ exitCode: 1, stdout: "2 paths\n" });
});

test("prune says what it removed, or would", async () => {
  expect((await runCli(notes, ["prune"])).stdout).toContain("Nothing to remove");
  expect((await runCli(notes, ["prune", "--days", "0", "--dry-run"])).stdout).toBe("Would remove 1:\nfirst\n");
  expect((await runCli(notes, ["prune", "--days", "0"])).stdout).toBe("Removed 1:\nfirst\n");
});

test("--state-dir moves the state of a project, and of no project", async () => {
  const [cwd, state] = [tempRepo(), tempFolder()];
  expect((await runCli(notes, ["save", "--text", "x"], { cwd })).stdout).toContain(cwd);
  expect((await runCli(notes, ["save", "--text", "x", "--state-dir", state], { cwd })).stdout).toContain(state);
  expect((await runCli(notes, ["--print-home"], { env: { PLUMBLINE_STATE_DIR: state } })).stdout).toBe(`${state}\n`);
  expect((await runCli(notes, ["--print-home"])).stdout).toBe(`${process.env.PLUMBLINE_HOME}\n`);
});

test("the version, help and reference come from the definitions", async () => {
  expect((await runCli(notes, ["-v"])).stdout).toBe("1.2.3\n");
  const { stdout: help } = await runCli(notes, ["help"]);
  expect(help).toMatch(/echo +Give the arguments back\.\n/);
  expect(help).toMatch(/--root, --working-dir <value> .*\[NOTES_ROOT\]/);
  expect((await runCli(notes, ["echo", "--help"])).stdout).toMatch(/items\[\]\.title <string> +Required/);
  const { stdout: reference } = await runCli(notes, ["--reference"]);
  expect(reference).toContain("| `mode` | `in_progress \\| optimize-only` | |");
  expect(reference).toContain("Any \\<text>.");
  expect(reference).toMatch(/`draft` prompt.*notes:\/\/greeting.*`prune`.*NOTES_GREETING/s);
});

test("a port without --mode http is pointed out", async () => {
  expect((await runCli(notes, ["--port", "0"], { stdin: "" })).stderr).toContain("no effect without --mode http");
});

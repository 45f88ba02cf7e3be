import fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkout, commitAll, git, sampleRepo, tempFolder, tempRepo, writeFiles } from "@plumbline/server-kit/testing";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { launchBrowser, startUi } from "../../packages/ui/test/browser.js";
import { PUBLISHED } from "../../scripts/manifests.js";
import { MAIN_JOBS } from "../main-jobs.js";
import { run } from "./programs.js";

const MB = 2 ** 20;
const tool = (name) => join(checkout, "node_modules", ".bin", name);
const tarballs = {};

beforeAll(async () => {
  for (const folder of PUBLISHED) {
    const name = folder.split("/")[1];
    // A run leaves compiled code in the bundle, which must not be published.
    if (name !== "core")
      await run([process.execPath, join(checkout, folder, "dist/cli.js"), "--help"], { cwd: checkout });
    tarballs[name] = join(tempFolder(), `${name}.tgz`);
    await run([tool("pnpm"), "pack", "--out", tarballs[name]], { cwd: join(checkout, folder) });
  }
});

async function installAlone(source, files = {}) {
  const cwd = tempFolder({ "package.json": '{ "type": "module" }', ...files });
  await run(["npm", "install", "--no-audit", "--no-fund", source], { cwd });
  return { folder: cwd, modules: join(cwd, "node_modules"), bin: (name) => join(cwd, "node_modules", ".bin", name) };
}

async function expectMainJob(command, server) {
  const [name, args, expected] = MAIN_JOBS[server];
  const { stdout } = await run([...command, name, "--json", JSON.stringify(args)], { cwd: sampleRepo() });
  expect(stdout).toContain(expected);
}

async function expectWorkingPage(plumbline) {
  const cwd = sampleRepo();
  writeFiles(cwd, { "hello.poml": "<poml>Greet {{name}}</poml>" });
  const [ui, browser] = await Promise.all([startUi(cwd, { command: [plumbline] }), launchBrowser()]);
  onTestFinished(() => Promise.all([ui.stop(), browser.close()]));
  const page = await browser.newPage();
  await page.goto(`${ui.url}#/prompts?file=hello.poml&var.name=Ada`);
  await page.getByText("Greet Ada").waitFor();
  await page.goto(`${ui.url}#/review`);
  await page.getByRole("button", { name: "Comment on line 1" }).waitFor();
  const { stdout } = await run([plumbline, "verify", "--depth", "read", "--format", "html"], { cwd });
  await page.goto(pathToFileURL(join(tempFolder({ "review.html": stdout }), "review.html")).href);
  await page.getByRole("table", { name: "Changes to hello.poml" }).waitFor();
}

async function expectWorkingCli(plumbline) {
  const options = { cwd: sampleRepo(), env: { HOME: tempFolder(), XDG_CONFIG_HOME: "", CODEX_HOME: "" } };
  await run([plumbline, "setup", "--client", "claude-code", "--hooks"], options);
  expect(fs.readFileSync(join(options.cwd, ".mcp.json"), "utf8")).not.toContain(checkout);
  expect((await run([plumbline, "doctor"], options)).stdout.match(/^ {2}ok /gm)).toHaveLength(5);
  await run([plumbline, "gate"], options);
  await expectMainJob([plumbline, "pipeline"], "pipeline");
  await expectWorkingPage(plumbline);
}

test.each(PUBLISHED)("%s passes publint, has its README and licence, and no cached code", async (folder) => {
  const tarball = tarballs[folder.split("/")[1]];
  await run([tool("publint"), "run", "--strict", tarball], { cwd: checkout });
  const { stdout } = await run(["tar", "-tzf", tarball], { cwd: checkout });
  expect(stdout.split("\n")).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
  expect(stdout).not.toContain(".code-cache");
});

test.each(Object.keys(MAIN_JOBS))("%s installs as one small package, and does its main job", async (server) => {
  const { modules, bin } = await installAlone(tarballs[server]);
  const installed = Object.keys(JSON.parse(fs.readFileSync(join(modules, ".package-lock.json"), "utf8")).packages);
  expect(installed).toEqual([`node_modules/@plumbline/${server}`]);
  const sizes = fs.readdirSync(modules, { recursive: true }).map((path) => fs.lstatSync(join(modules, path)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan((["poml", "pipeline"].includes(server) ? 12 : 4) * MB);
  expect(fs.readFileSync(join(modules, `@plumbline/${server}/dist/THIRD-PARTY-NOTICES.txt`), "utf8")).toMatch(
    /^zod .*MIT/m,
  );
  await expectMainJob([bin(`plumbline-${server}`)], server);
});

test("a server runs through npx", async () => {
  await expectMainJob(["npx", "-y", "--cache", tempFolder(), `file:${tarballs.planning}`], "planning");
});

test("the CLI installs alone, and its entries start its own servers", async () => {
  await expectWorkingCli((await installAlone(tarballs.cli)).bin("plumbline"));
});

test("a consumer of core type-checks against every subpath, and runs", async () => {
  const subpaths = Object.keys(
    JSON.parse(fs.readFileSync(join(checkout, "packages/core/package.json"), "utf8")).exports,
  );
  const { folder } = await installAlone(tarballs.core, {
    "everything.ts": subpaths
      .map((path, index) => `export * as part${index} from "@plumbline/core${path.slice(1)}";\n`)
      .join(""),
    "consumer.ts": fs.readFileSync(new URL("fixtures/consumer.ts", import.meta.url)),
  });
  const strict = ["--strict", "--module", "nodenext", "--target", "es2023", "--skipLibCheck", "false"];
  await run([tool("tsc"), ...strict, "consumer.ts", "everything.ts"], { cwd: folder });
  await run([process.execPath, "everything.js"], { cwd: folder });
  expect((await run([process.execPath, "consumer.js"], { cwd: folder })).stdout).toBe("# Task\n\nGreet Ada & Bob\n2\n");
});

test("the repository installs from a git URL, and plumbline runs from there", { timeout: 1_500_000 }, async () => {
  // A copy with the working tree's files, so that uncommitted work is what gets tested.
  const copy = tempRepo();
  for (const path of git(checkout, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")) {
    if (path && fs.existsSync(join(checkout, path))) fs.cpSync(join(checkout, path), join(copy, path));
  }
  commitAll(copy);
  await expectWorkingCli((await installAlone(`git+${pathToFileURL(copy)}`)).bin("plumbline"));
});

test("the orchestrator installs as one small package, and lands a task in the background", async () => {
  const { modules, bin } = await installAlone(tarballs.orchestrator);
  const installed = Object.keys(JSON.parse(fs.readFileSync(join(modules, ".package-lock.json"), "utf8")).packages);
  expect(installed).toEqual(["node_modules/@plumbline/orchestrator"]);
  const mine = { command: [process.execPath, "-e", "fs.writeFileSync('NOTES.md', 'Noted')"] };
  const home = tempFolder({ "agents.json": JSON.stringify({ version: 1, agents: { mine } }) });
  const options = { cwd: sampleRepo(), env: { PLUMBLINE_HOME: home } };
  const call = async (...args) => JSON.parse((await run([bin("plumbline-orchestrator"), ...args], options)).stdout);
  await call("agents_submit_task", "--agent", "mine", "--title", "Take a note");
  await expect
    .poll(async () => (await call("agents_list")).runs[0].state, { timeout: 100_000, interval: 500 })
    .toBe("ended");
  expect(git(options.cwd, "show", "plumbline/mine:NOTES.md")).toBe("Noted");
});
